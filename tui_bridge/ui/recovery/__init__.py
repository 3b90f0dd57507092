"""Undo, and keeping unsaved work safe."""
