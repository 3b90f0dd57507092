"""Scoring an evening as it is played: its lines, what is typed in them, and what looks wrong."""
