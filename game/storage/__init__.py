"""Saves, the archive and case files."""
