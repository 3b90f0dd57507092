"""Themes, and cards as coloured text."""
