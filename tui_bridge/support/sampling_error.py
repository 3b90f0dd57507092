"""The width of every interval that we report."""

Z_95 = 1.96
"""Standard errors either way that hold 95% of samples."""
