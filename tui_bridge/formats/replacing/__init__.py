"""Replacing a user's file without losing what it held."""
