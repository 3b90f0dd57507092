"""Preferences, language strings, themes and the key map."""
