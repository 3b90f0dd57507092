"""The advice screens."""
