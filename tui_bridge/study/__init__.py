"""The problem library: composing, proving, browsing and practice."""
