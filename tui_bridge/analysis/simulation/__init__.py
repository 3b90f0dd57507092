"""Dealing many boards to conditions: to compare contracts or leads, or to count hands."""
