"""Telling a game that needs no scanning: a tag to a line, then bare calls, cards and tables.

Big files are made of these, so each is taken apart whole, and not line by line.
"""

import re
import sys
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from tui_bridge.formats.pbn.names import IDENTIFYING_TAGS, KNOWN_NAMES
from tui_bridge.game import Tag
from tui_bridge.game.problem import FIELD_TAGS

MOST_LINES = 64
_MOST_CHARACTERS = 8000
_TERMS = frozenset({"Board", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result"})
_TAG = re.compile(r'\[(\w+) "((?![\s#])[^"]*+(?<!\s))"\]').fullmatch
_MOVES = r'(?:\[{} "([NESW])"\]\n((?:[A-Za-z0-9*-][A-Za-z0-9 *-]*+\n)++))?'
_TABLE = r"(?:(\[\w+Table .*\])\n((?: *+[\w-][^\[{;\n]*+\n)++))?"
_SECTIONS = re.compile(_MOVES.format("Auction") + _MOVES.format("Play") + _TABLE).fullmatch

_Line = tuple[str, str, Tag | None]
"""A tag's name and value, and the tag if a problem keeps it."""


class BareGame(NamedTuple):
    lines: list[tuple[int, str]]
    values: dict[str, str]
    """Of all its tags, each of which it has once. Deal is among them."""
    tags: tuple[Tag, ...]
    """Those that a problem keeps beside its fields."""
    calls: str | None
    cards: str | None


def bare_game(lines: list[tuple[int, str]]) -> BareGame | None:
    """What stands between two blank lines, if it is such a game."""
    texts = list(map(itemgetter(1), lines))
    text = "\n".join(texts) + "\n"
    last_tag = text.rfind("\n[") + 1
    start = text.find("\n[Auction ") + 1 or text.find("\n[Play ") + 1
    start = start or (len(text) if text.endswith("]\n") else last_tag)
    if len(text) > _MOST_CHARACTERS or not (sections := _SECTIONS(text, start)):
        return None
    first_to_call, calls, leader, cards, heading, rows = sections.groups()
    try:
        found = list(map(_tag, texts[: text.count("\n", 0, start)]))
        found += [_table(heading, rows)] if heading else ()
    except ValueError:
        return None
    values = {name: value for name, value, _ in found}
    if len(values) < len(found) or "Deal" not in values:
        return None
    if calls:
        values["Auction"] = first_to_call
    if cards:
        values["Play"] = leader
    return BareGame(lines, values, tuple(filter(None, map(itemgetter(2), found))), calls, cards)


@lru_cache(maxsize=4096)
def _tag(line: str) -> _Line:
    """Raises `ValueError` for any other line, and for a tag that takes more to read."""
    if not (match := _TAG(line)) or "\\\\" in line:
        raise ValueError(line)
    name, value = match.groups()
    name = KNOWN_NAMES.get(name.lower(), name)
    if name in _TERMS or (value == "?" and name in IDENTIFYING_TAGS):
        return name, value, None
    if name in FIELD_TAGS:
        raise ValueError(line)
    return name, value, Tag(name, value)


def _table(heading: str, rows: str) -> _Line:
    """The same few rows fill all trick tables, so they are shared."""
    name, value, _ = _tag(heading)
    section = tuple(map(sys.intern, map(str.rstrip, rows[:-1].split("\n"))))
    return name, value, Tag(name, value, section)
