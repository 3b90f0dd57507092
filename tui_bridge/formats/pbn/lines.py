"""The lines of PBN's export form: escaped, with no tabs, and no longer than it allows."""

import re
from collections.abc import Iterable, Iterator

from tui_bridge.formats.pbn.names import (
    BROKEN,
    LONGEST_COMMENT,
    MORE,
    SHORTEST_PIECE,
    SUIT_CODES,
    WRAPPED,
)
from tui_bridge.game import Tag

LONGEST_LINE = 253
"""With its line end, 255."""
_NEEDS_ESCAPE = re.compile(r'["\\]')
# In a table's column names a backslash comes before the width, and stands alone.
_NEEDS_ESCAPE_IN_COLUMNS = re.compile(r'"|\\(?!\d)')


def is_table(tag: Tag) -> bool:
    return bool(tag.section) or (tag.name.endswith("Table") and tag.name != "Table")


def tag_lines(tag: Tag) -> list[str]:
    """The tag and its section. A table is never cut, as other programs go by its lines."""
    value = tag.value.replace("\n", " ").replace("\t", " ")
    if is_table(tag):
        rows = [row.replace("\t", " ") for row in tag.section if row.strip()]
        return [_pair(tag.name, value, _NEEDS_ESCAPE_IN_COLUMNS), *rows]
    line = _pair(tag.name, value)
    return [line] if len(line) <= LONGEST_LINE else list(_long_value(tag.name, value))


def _pair(name: str, value: str, needs_escape: re.Pattern[str] = _NEEDS_ESCAPE) -> str:
    # A space keeps a value from being read as the sign of inheritance.
    padding = " " if value == "#" or value.startswith("##") else ""
    escaped = needs_escape.sub(r"\\\g<0>", value)
    return f'[{name} "{padding}{escaped}"]'


def _long_value(name: str, value: str) -> Iterator[str]:
    """As much as fits the tag, and the rest in comments below it."""
    cut = min(LONGEST_LINE, len(value) - 1)
    while (
        cut > SHORTEST_PIECE and (over := len(_pair(name, value[:cut] + MORE)) - LONGEST_LINE) > 0
    ):
        cut -= (over + 1) // 2  # An escaped character takes two places.
    yield _pair(name, value[:cut] + MORE)
    room = LONGEST_COMMENT - 2 * len(MORE)
    for start in range(cut, len(value), room):
        yield _comment(MORE + value[start : start + room] + MORE * (start + room < len(value)))


def move_rows(moves: Iterable[str]) -> Iterator[str]:
    """Four calls or cards on a line, or on several if their marks need the room."""
    row = " ".join(moves)
    while len(row) > LONGEST_LINE:
        cut = row.rindex(" ", 0, LONGEST_LINE)
        yield row[:cut]
        row = row[cut + 1 :]
    yield row


def directive_lines(directive: str) -> Iterator[str]:
    text, room = directive.replace("\t", " ").removeprefix("%"), LONGEST_LINE - 1
    return ("%" + text[start : start + room] for start in range(0, len(text) or 1, room))


def comment_lines(text: str) -> Iterator[str]:
    """Braces around each line by itself, which is the form that every program reads."""
    for line in SUIT_CODES.to_codes(text).replace("\t", " ").split("\n"):
        yield from map(_comment, _wrapped(line.rstrip()))


def _comment(text: str) -> str:
    return f"; {text}" if "}" in text else f"{{{text}}}"


def _wrapped(line: str) -> Iterator[str]:
    start = 0
    while len(line) - start >= LONGEST_COMMENT:
        cut = line.rfind(" ", start + WRAPPED, start + LONGEST_COMMENT) + 1
        yield line[start:cut] if cut else line[start : start + LONGEST_COMMENT - 1] + BROKEN
        start = cut or start + LONGEST_COMMENT - 1
    yield line[start:]
