"""Searching for problems worth solving."""
