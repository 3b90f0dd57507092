"""Typing in the results of an evening or a match."""
