"""Making text from a file safe to show."""

import re

# C0 and C1 controls but tab and newline, direction overrides, and what is no character at all.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """`text` without the characters that would steer a terminal."""
    return _UNSAFE.sub("", text)


def one_line(text: str) -> str:
    """Printable, with single spaces for all white space."""
    return " ".join(printable(text).split())
