"""The dealing screens."""
