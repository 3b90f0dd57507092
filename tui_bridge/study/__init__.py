"""The library and practice."""
