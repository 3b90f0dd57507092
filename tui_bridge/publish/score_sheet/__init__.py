"""The preferans score sheet in words, drawn as players draw it, and printed."""
