"""Finding hands in free text: on one line, or a suit to a line."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from tui_bridge.formats.diagram.words import SEAT_WORD, seat_named, without_facts
from tui_bridge.formats.notation import RANK, SUIT_SIGNS
from tui_bridge.game import SUITS, Seat, Suit
from tui_bridge.game.spelling import with_suit_signs

_ORDERS = [
    tuple(map(Suit.parse, order))
    for order in (*("S" + "".join(rest) for rest in permutations("HDC")), "CDHS", "HDCS")
]
"""From spades on, or upward in bridge, or downward in preferans. With any order allowed, a card
named just above a hand would pass for its first suit."""
_RANK = f"(?:{RANK}|[XХ])"
_VOIDS = ("void", "none", "нет", "ренонс")
_RANKS = rf"(?:{_RANK}(?: ?{_RANK})*|[-–—]{{1,3}}|{'|'.join(_VOIDS)})"
_MARKED = re.compile(
    rf"(?:(?<!\w)([SHDC])|([{SUIT_SIGNS[4:]}]))(?::? {{0,2}}({_RANKS})|:)?(?!\w)", re.IGNORECASE
)
_BARE = re.compile(rf"(?<!\S){_RANKS}(?!\S)", re.IGNORECASE)
_DOTTED = re.compile(
    r"(?<![\w.])" + r"\.".join(rf"(?P<{suit}>{_RANK}*+|-)" for suit in SUITS) + r"(?![\w.])", re.I
)
_FOUR_SUITS = re.compile(rf"(?<![^\W\d])(?:[{SUIT_SIGNS}]:? {{0,2}}{_RANKS}?[ ,.]*+){{4}}", re.I)
"""One quick look, which spares most lines a search for each order."""
_NAMED = re.compile(rf"\s*{SEAT_WORD.pattern}:?(?: *[{SUIT_SIGNS[4:]}] ?{_RANKS},?)+\s*", re.I)
_SUIT_IN_WORDS = re.compile(rf"\b(?:пики|трефы|бубны|черв[ыи])(?=:? {{0,2}}{_RANKS}(?!\w))", re.I)
_LABEL_REACH = 10


@cache
def _in_a_row(order: tuple[Suit, ...]) -> re.Pattern[str]:
    suits = (f"[{SUIT_SIGNS[suit::4]}](?::? {{0,2}}(?P<{suit}>{_RANKS})|:)?" for suit in order)
    return re.compile(r"(?<![^\W\d])" + r"[ ,.]*+".join(suits) + r"(?![^\W\d])", re.IGNORECASE)


class Holding(NamedTuple):
    column: int
    suit: Suit | None
    ranks: str


class Shown(NamedTuple):
    """A hand as it stands in the text."""

    text: str
    """With dots between the suits."""
    label: Seat | None
    is_bare: bool = False
    """Its suits stand one under another with no signs, so that their order is only assumed."""


def with_signs(line: str) -> str:
    """A suit's Russian name before its ranks becomes its sign, and the columns stay."""
    return _SUIT_IN_WORDS.sub(lambda name: with_suit_signs(name[0]).rjust(len(name[0])), line)


def hands_in_a_row(line: str) -> list[Shown]:
    """Hands like `AK5.Q72.T94.8632` or `♠AK5 ♥Q72 ♦T94 ♣8632`, each after its seat or without."""
    hands, start = [], 0
    orders = _ORDERS if _FOUR_SUITS.search(line) else []
    found = (list(_in_a_row(order).finditer(line)) for order in orders)
    for match in list(_DOTTED.finditer(line)) or max(found, key=len, default=[]):
        if re.search(_RANK, "".join(match.groups("")), re.IGNORECASE):
            words = SEAT_WORD.findall(without_facts(line[start : match.start()]))
            text = _joined([match[str(suit)] or "" for suit in SUITS])
            hands.append(Shown(text, seat_named(words[-1]) if words else None))
            start = match.end()
    return hands or _named_hand(line)


def _named_hand(line: str) -> list[Shown]:
    """A hand that has a line to itself, after its seat, may leave its voids out."""
    if not (named := _NAMED.fullmatch(line)):
        return []
    row = holdings(line[named.end("seat") :])
    ranks = {holding.suit: holding.ranks for holding in row}
    if not 1 < len(ranks) == len(row):
        return []
    return [Shown(_joined([ranks.get(suit, "") for suit in SUITS]), seat_named(named["seat"]))]


def holdings(line: str) -> list[Holding]:
    """The suits on a line: after their marks, or bare on a line that has nothing else."""
    if not _BARE.sub("", line).strip():
        return [Holding(match.start(), None, match[0]) for match in _BARE.finditer(line)]
    marked = _MARKED.finditer(line)
    return [Holding(m.start(), Suit.parse(m[1] or m[2]), m[3] or "") for m in marked]


def hands_in_columns(rows: Sequence[list[Holding]], above: str) -> tuple[list[Shown], list[str]]:
    """The hands whose suits fill four lines, and the single cards that lie between them."""
    order = max(_ORDERS, key=lambda order: min(map(len, _of_suits(rows, order))))
    by_suit = _of_suits(rows, order)
    columns = [holding.column for holding in min(by_suit, key=len)]
    if not columns or len({row[0].suit is None for row in by_suit}) > 1:
        return [], []
    chosen = [_in_columns(row, columns) for row in by_suit]
    from_spades = [chosen[order.index(suit)] for suit in SUITS]
    texts = [_joined([row[n].ranks for row in from_spades]) for n in range(len(columns))]
    loose = [h for row, used in zip(rows, chosen, strict=True) for h in row if h not in used]
    cards = [f"{h.suit}{h.ranks}" for h in loose if h.suit and re.fullmatch(_RANK, h.ranks, re.I)]
    is_bare, labels = rows[0][0].suit is None, _labels(above, columns)
    return [Shown(*hand, is_bare) for hand in zip(texts, labels, strict=True)], cards


def _of_suits(rows: Sequence[list[Holding]], order: Sequence[Suit]) -> list[list[Holding]]:
    pairs = zip(order, rows, strict=True)
    return [[holding for holding in row if holding.suit in (suit, None)] for suit, row in pairs]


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
    held = ("" if ranks.lower().strip("-–—") in ("", *_VOIDS) else ranks for ranks in suits)
    return ".".join(held)
