"""Where a match or an evening was won and lost."""
