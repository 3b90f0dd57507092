"""How much one file may hold."""

from tui_bridge.support.errors import LimitError

MEGABYTE = 1 << 20
CHUNK = 1 << 17
"""Bytes read at a time."""
MOST_BYTES = 1024 * MEGABYTE
MOST_PROBLEMS = 5_000_000
LONGEST_TITLE = MEGABYTE
"""Text above the first record."""
LONGEST_RECORD = 4 * MEGABYTE
"""A record is held whole while it is read, at up to fifty times the size of its text."""
LONGEST_NOTE = 100_000
"""Characters of commentary on one call or card."""
LONGEST_SECTION = 100_000
"""Characters of calls or cards, with their marks, in one section of PBN."""
LONGEST_LINE = 256 * MEGABYTE
"""Far more than a line needs in any format but LIN, where a whole file may be one line."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise LimitError("formats.too_big", megabytes=f"{limit / MEGABYTE:g}")
