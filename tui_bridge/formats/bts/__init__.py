"""Bridge Studio's files, text and binary."""
