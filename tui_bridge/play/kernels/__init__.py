"""Compiled parts of the reading: how well hands fit an auction, and cards a hand."""
