"""The analysis screens."""
