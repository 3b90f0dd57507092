"""Editing a problem, its auction and its tags, and the open list."""
