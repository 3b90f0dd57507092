"""Cutting LIN text into boards of `key|value|` pairs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tui_bridge.formats.lin import deal as lin_deal
from tui_bridge.formats.record import Lines

BARE_CALL, BARE_CARD = "(?:[1-7][SHDCNshdcn]|[PDRpdr])", "[SHDCshdc][2-9TJQKAtjqka]"
_USUAL_PAIR = re.compile(
    rf"(?P<mb>(?:mb\|{BARE_CALL}\|)++)|(?P<pc>(?:pc\|{BARE_CARD}\|(?:pg\|\|)?)++)"
    r"|([a-z][a-z])\|([^|]*+)\|"
).match
_FRESH_START = re.compile(r"\s*(pn|qx|md|vg|st)\|", re.IGNORECASE)
_ROOM_LABEL = re.compile(r"\s*([oc])\s*(\d*)\s*(?:,|$)", re.IGNORECASE)
_REMARK = "%%"
_HEADERS = ("pn", "ah", "sv", "dt", "qx")
_OF_THE_FRAME = frozenset({*_HEADERS, "md", "vg", "rs", "mn"})
TALK = ("nt", "at")
MOVES = ("mb", "pc")


class Pair(NamedTuple):
    key: str
    value: str
    line: int


@dataclass
class Board:
    line: int = 0
    headers: dict[str, Pair] = field(default_factory=dict)
    """`md`, `qx`, `pn`, `ah`, `sv` and `dt`, of which a board has one each."""
    moves: list[Pair] = field(default_factory=list)
    """All else, with each `md|0` that changes the deal."""
    match: dict[str, str] = field(default_factory=dict)
    """The `vg`, `rs`, `mn` and `pn` in force."""
    has_moves: bool = False

    @property
    def deals(self) -> list[Pair]:
        return [pair for pair in (*self.headers.values(), *self.moves) if pair.key == "md"]

    @property
    def room(self) -> str:
        """`o` or `c`. In a list of hands, `qx|o1|pn|…` only numbers the board."""
        label = _ROOM_LABEL.match(self.value("qx"))
        if not label or not (label[2] or "pn" in self.headers or "pn" in self.match):
            return ""
        room = label[1].lower()
        if room == "o" and "vg" not in self.match and "pn" in self.headers:
            keys = list(self.headers)
            return room if keys.index("pn") < keys.index("qx") else ""
        return room

    def value(self, key: str) -> str:
        return self.headers[key].value.strip() if key in self.headers else ""


def pairs(lines: Lines) -> Iterator[Pair]:
    """Text that is no key where one is due, such as a title or a `%%` remark, is passed over.

    Bare calls or cards that follow one another on a line become one pair, with spaces between.
    """
    key, key_line, begun = "", 0, list[str]()
    for number, line in lines:
        if key and _FRESH_START.match(line):
            # The pair before was cut off.
            yield Pair(key, "\n".join(begun).strip(), key_line)
            key = ""
        at, end = 0, line.rfind("|") + 1
        while at < end:
            if not key and (usual := _USUAL_PAIR(line, at)):
                if run := usual.lastgroup:
                    yield Pair(run, _run_together(usual[0], run), number)
                else:
                    yield Pair(usual[3], usual[4], number)
                at = usual.end()
                continue
            text = line[at : line.index("|", at)]
            at += len(text) + 1
            if key:
                yield Pair(key, "\n".join([*begun, text]), key_line)
                key = ""
            elif _REMARK in text:
                break
            else:
                key, key_line, begun = _key(text), number, []
        if key and (line[end:] or begun):
            begun.append(line[end:])
    if key:
        yield Pair(key, "\n".join(begun).strip(), key_line)


def _run_together(text: str, key: str) -> str:
    return text.replace("pg||", "")[3:-1].replace(f"|{key}|", " ")


def _key(text: str) -> str:
    text = text.strip().lower()
    is_key = text[-2:].isalpha() and len(text) > 1 and not text[-3:-2].isalnum()
    return text[-2:] if is_key else ""


def boards(lines: Lines) -> Iterator[Board]:
    """Headers met after a deal wait in `coming` until it is plain whose they are."""
    board, coming, match = Board(), Board(), dict[str, str]()
    for pair in _with_whole_headings(pairs(lines)):
        key = pair.key
        if key not in _OF_THE_FRAME and not coming.headers:
            board.has_moves |= key in MOVES
            board.moves.append(pair)
        elif key == "vg":
            match = {key: pair.value} if pair.value.strip() else {}
        elif key in ("rs", "mn") or (key == "pn" and _names_a_match(pair, board, match)):
            match = {**match, key: pair.value}
        elif key == "md" and _changes_the_deal(pair, board):
            coming = _take_over(board, coming)
            board.moves.append(pair)
        elif _starts_board(pair, board):
            yield board
            board, coming = coming, Board()
            _add_header(board, pair, match)
        elif key in _HEADERS and _is_for_next_board(pair, board):
            if key == "qx" and key in coming.headers:
                board.moves += coming.moves
                coming.moves = []
            _add_header(coming, pair, match)
        elif key in ("md", *_HEADERS):
            _add_header(board, pair, match)
        elif coming.headers and key in (*TALK, "pg"):
            coming.moves.append(pair)
        else:
            if key in (*MOVES, "up", "ub", "jp", "mc") and coming.headers:
                coming = _take_over(board, coming)
            board.has_moves |= key in MOVES
            board.moves.append(pair)
    if "pn" not in coming.headers:
        coming = _take_over(board, coming)
    yield board
    if coming.headers:
        yield coming


def _with_whole_headings(found: Iterator[Pair]) -> Iterator[Pair]:
    """A movie gives its heading a line at a time."""
    for key, run in groupby(found, attrgetter("key")):
        if key != "ah":
            yield from run
            continue
        for line, parts in groupby(run, lambda pair: pair.line):
            yield Pair("ah", " ".join(part.value for part in parts), line)


def _take_over(board: Board, coming: Board) -> Board:
    """What waited for the next board was this one's after all. Returns a new place to wait."""
    board.headers |= {key: pair for key, pair in coming.headers.items() if key not in board.headers}
    board.moves += coming.moves
    return Board()


def _add_header(board: Board, pair: Pair, match: dict[str, str]) -> None:
    board.line = board.line or pair.line
    board.headers[pair.key] = pair
    board.match = match if "qx" in board.headers or "vg" not in match else {}


def _names_a_match(pair: Pair, board: Board, match: dict[str, str]) -> bool:
    return pair.value.count(",") >= 7 or ("vg" in match and not board.headers and "pn" not in match)


def _changes_the_deal(pair: Pair, board: Board) -> bool:
    if "md" not in board.headers or not lin_deal.is_change(pair.value):
        return False
    return not lin_deal.is_another_deal(board.value("md"), pair.value)


def _starts_board(pair: Pair, board: Board) -> bool:
    """A `qx` unlike `o7` or `c7` is a movie's bookmark, which may stand in the midst of a board."""
    label = _ROOM_LABEL.match(pair.value) if pair.key == "qx" else None
    if pair.key != "md" and not (label and label[2]):
        return False
    return pair.key in board.headers or ("md" in board.headers and board.has_moves)


def _is_for_next_board(pair: Pair, board: Board) -> bool:
    """Names, heading and vulnerability stand before the deal in some files, after it in others."""
    if "md" not in board.headers:
        return False
    opens_a_line = pair.key in ("pn", "dt") and pair.line > board.headers["md"].line
    is_too_late = pair.key in ("qx", "dt") and board.has_moves
    return pair.key in board.headers or opens_a_line or is_too_late
