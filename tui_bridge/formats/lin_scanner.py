"""Cutting LIN text into boards of `key|value|` pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tui_bridge.formats.record import Lines

_FIELD = re.compile(r"([^|]*)\|")
_FRESH_START = re.compile(r"\s*(pn|qx|md|vg|st)\|", re.IGNORECASE)
_HEADERS = ("pn", "ah", "sv")
_TALK = ("nt", "at")
_MOVES = ("mb", "pc")


class Pair(NamedTuple):
    key: str
    value: str
    line: int


@dataclass
class Board:
    line: int = 0
    headers: dict[str, Pair] = field(default_factory=dict)
    """`md`, `qx`, `pn`, `ah` and `sv`, of which a board has one each."""
    moves: list[Pair] = field(default_factory=list)
    match: dict[str, str] = field(default_factory=dict)
    """The `vg`, `rs`, `mn` and `pn` in force."""

    def value(self, key: str) -> str:
        return self.headers[key].value.strip() if key in self.headers else ""


def pairs(lines: Lines) -> Iterator[Pair]:
    """Text that is no key where one is due, such as a title, is passed over."""
    key, key_line, begun = "", 0, list[str]()
    for number, line in lines:
        if key and _FRESH_START.match(line):
            # The pair before was cut off.
            yield Pair(key, "\n".join(begun).strip(), key_line)
            key = ""
        end = line.rfind("|") + 1
        for match in _FIELD.finditer(line, 0, end):
            if key:
                yield Pair(key, "\n".join([*begun, match[1]]) if begun else match[1], key_line)
                key = ""
            else:
                key, key_line, begun = _key(match[1]), number, []
        if key and (line[end:] or begun):
            begun.append(line[end:])
    if key:
        yield Pair(key, "\n".join(begun).strip(), key_line)


def _key(text: str) -> str:
    text = text.strip().lower()
    is_key = text[-2:].isalpha() and len(text) > 1 and not text[-3:-2].isalnum()
    return text[-2:] if is_key else ""


def boards(lines: Lines) -> Iterator[Board]:
    board, coming, match = Board(), Board(), dict[str, str]()
    for pair in pairs(lines):
        key = pair.key
        if key in ("vg", "rs", "mn") or (key == "pn" and _names_a_match(pair, board, match)):
            match = {**({} if key == "vg" else match), key: pair.value}
        elif key in ("md", "qx") and _starts_board(key, board):
            yield board
            board, coming = coming, Board()
            _add_header(board, pair, match)
        elif key in _HEADERS and _is_for_next_board(pair, board):
            _add_header(coming, pair, match)
        elif key in ("md", "qx", *_HEADERS):
            _add_header(board, pair, match)
        else:
            if key in _MOVES and coming.headers:  # They were this board's after all.
                board.headers = coming.headers | board.headers
                board.moves += coming.moves
                coming = Board()
            (coming if coming.headers and key in _TALK else board).moves.append(pair)
    yield board
    if coming.headers:
        yield coming


def _add_header(board: Board, pair: Pair, match: dict[str, str]) -> None:
    board.line = board.line or pair.line
    board.headers[pair.key] = pair
    board.match = match if "qx" in board.headers or "vg" not in match else {}


def _names_a_match(pair: Pair, board: Board, match: dict[str, str]) -> bool:
    return pair.value.count(",") >= 7 or ("vg" in match and not board.headers and "pn" not in match)


def _starts_board(key: str, board: Board) -> bool:
    if key in board.headers:
        return True
    return "md" in board.headers and any(pair.key in _MOVES for pair in board.moves)


def _is_for_next_board(pair: Pair, board: Board) -> bool:
    """Names, heading and vulnerability stand before the deal in some files, after it in others."""
    if "md" not in board.headers:
        return False
    opens_a_line = pair.key == "pn" and pair.line > board.headers["md"].line
    return pair.key in board.headers or opens_a_line
