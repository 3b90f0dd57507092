"""Counting the deals that meet some conditions, and drawing evenly from them."""
