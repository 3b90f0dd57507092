"""Trick tables: the tricks of every declarer in every strain."""
