"""The preferans score sheet."""
