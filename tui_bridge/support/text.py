"""Making text safe to show, and lining it up."""

import re
from collections.abc import Sequence
from itertools import zip_longest

# C0 and C1 controls but tab and newline, direction overrides, and what is no character at all.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """`text` without the characters that would steer a terminal."""
    is_safe = text.replace("\n", "").isprintable()  # Much quicker than the search.
    return text if is_safe else _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    """Printable, with single spaces for all white space."""
    return " ".join(printable(text).split())


def in_columns(rows: Sequence[Sequence[str]], left: int = 0) -> list[list[str]]:
    """The cells padded to their column's width: the first `left` to the left, the rest right."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    pads = [str.ljust if n < left else str.rjust for n in range(len(widths))]
    return [[pads[n](cell, widths[n]) for n, cell in enumerate(row)] for row in rows]
