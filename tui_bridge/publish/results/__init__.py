"""The report on a match or an evening."""
