"""Dealing to conditions."""
