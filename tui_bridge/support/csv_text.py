"""CSV that a spreadsheet opens as data, never as a formula."""

import csv
import io
import re
from collections.abc import Iterable

from tui_bridge.support.text import printable

_FORMULA_STARTS = ("=", "+", "-", "@")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?([eE][+-]?\d+)?%?")


def safe_cell(value: object) -> str:
    """A cell's text. What a spreadsheet would run gets an apostrophe first; a number does not."""
    text = "" if value is None else printable(str(value))
    runs = text.lstrip().startswith(_FORMULA_STARTS) and not _NUMBER.fullmatch(text)
    return f"'{text}" if runs else text


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV with CRLF line ends, every cell through `safe_cell`."""
    stream = io.StringIO()
    csv.writer(stream).writerows(map(safe_cell, row) for row in rows)
    return stream.getvalue()
