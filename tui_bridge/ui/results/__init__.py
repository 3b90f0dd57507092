"""The screen that reports on a match or an evening."""
