"""Finding hands in free text: on one line, or a suit to a line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tui_bridge.formats.diagram_words import SEAT_WORD, seat_named, without_facts
from tui_bridge.formats.notation import SUIT_SIGNS
from tui_bridge.game import SUITS, Seat, Suit

_RANK = "(?:10|[2-9TJQKAX])"
_RANKS = rf"(?:{_RANK}(?: ?{_RANK})*|[-–—]{{1,3}}|void)"
_MARKED = re.compile(
    rf"(?:(?<!\w)([SHDC])|([{SUIT_SIGNS[4:]}]))(?::? {{0,2}}({_RANKS})|:)?(?!\w)", re.IGNORECASE
)
_BARE = re.compile(rf"(?<!\S){_RANKS}(?!\S)", re.IGNORECASE)
_IN_A_ROW = re.compile(
    r"(?<![^\W\d])"
    + r"[ ,.]*+".join(f"[{SUIT_SIGNS[suit::4]}](?::? {{0,2}}({_RANKS})|:)?" for suit in SUITS)
    + r"(?![^\W\d])",
    re.IGNORECASE,
)
_DOTTED = re.compile(r"(?<![\w.])" + r"\.".join([rf"({_RANK}*+|-)"] * 4) + r"(?![\w.])", re.I)
_LABEL_REACH = 10


class Holding(NamedTuple):
    column: int
    suit: Suit | None
    ranks: str


class Shown(NamedTuple):
    """A hand as it stands in the text."""

    text: str
    """With dots between the suits."""
    label: Seat | None


def hands_in_a_row(line: str) -> list[Shown]:
    """Hands like `AK5.Q72.T94.8632` or `♠AK5 ♥Q72 ♦T94 ♣8632`, each after its seat or without."""
    hands, start = [], 0
    for match in list(_DOTTED.finditer(line)) or _IN_A_ROW.finditer(line):
        if re.search(_RANK, "".join(match.groups("")), re.IGNORECASE):
            words = SEAT_WORD.findall(without_facts(line[start : match.start()]))
            hands.append(Shown(_joined(match.groups("")), seat_named(words[-1]) if words else None))
            start = match.end()
    return hands


def holdings(line: str) -> list[Holding]:
    """The suits on a line: after their marks, or bare on a line that has nothing else."""
    if not _BARE.sub("", line).strip():
        return [Holding(match.start(), None, match[0]) for match in _BARE.finditer(line)]
    marked = _MARKED.finditer(line)
    return [Holding(m.start(), Suit.parse(m[1] or m[2]), m[3] or "") for m in marked]


def hands_in_columns(rows: Sequence[list[Holding]], above: str) -> tuple[list[Shown], list[str]]:
    """The hands whose suits fill four lines, and the single cards that lie between them."""
    by_suit = [
        [h for h in row if h.suit in (suit, None)] for suit, row in zip(SUITS, rows, strict=True)
    ]
    columns = [holding.column for holding in min(by_suit, key=len)]
    if not columns or len({row[0].suit is None for row in by_suit}) > 1:
        return [], []
    chosen = [_in_columns(row, columns) for row in by_suit]
    texts = [_joined([row[n].ranks for row in chosen]) for n in range(len(columns))]
    loose = [h for row, used in zip(rows, chosen, strict=True) for h in row if h not in used]
    cards = [f"{h.suit}{h.ranks}" for h in loose if h.suit and re.fullmatch(_RANK, h.ranks, re.I)]
    return list(map(Shown, texts, _labels(above, columns))), cards


def _in_columns(row: list[Holding], columns: list[int]) -> list[Holding]:
    if len(row) == len(columns):
        return row  # Order is enough, which matters where pasting has squeezed the spaces.
    return [min(row, key=lambda holding: abs(holding.column - column)) for column in columns]


def _labels(line: str, columns: list[int]) -> list[Seat | None]:
    words = {m.start(): seat_named(m[0]) for m in SEAT_WORD.finditer(without_facts(line))}
    if len(words) == len(columns):
        return list(words.values())
    near = ([s for at, s in words.items() if abs(at - c) <= _LABEL_REACH] for c in columns)
    return [seats[0] if len(seats) == 1 else None for seats in near]


def _joined(suits: Sequence[str]) -> str:
    return ".".join("" if ranks.lower().strip("-–—") in ("", "void") else ranks for ranks in suits)
