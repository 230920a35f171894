"""Reusable drawing and widgets."""
