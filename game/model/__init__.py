"""Frozen data: cases, boards and matches."""
