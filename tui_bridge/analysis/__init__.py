"""The analyst's questions."""
