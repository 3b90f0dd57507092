"""The words and recipes in which conditions are written."""
