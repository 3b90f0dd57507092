"""The problem list, the library browser and practice."""
