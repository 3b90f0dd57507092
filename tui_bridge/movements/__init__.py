"""Duplicate movements."""
