"""Boards for a lesson: kept for what happens with open cards, and set up for the class."""
