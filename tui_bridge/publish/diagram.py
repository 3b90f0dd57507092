"""A plain-text diagram, for a forum or an email."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from tui_bridge.game import SUITS, Seat
from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.publish.view import BoardView, HandView, board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import printable

_COLUMN, _PAGE = 23, 72
_LETTERS = str.maketrans({suit.symbol: str(suit) for suit in SUITS} | {"—": "-", "·": "/"})


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    title = [printable(options.title) + "\n"] if options.title else []
    boards = [diagram(exhibit, say, options.letters, n) for n, exhibit in numbered(shown, stop)]
    return "\n\n".join(title + boards).encode()


def diagram(
    exhibit: Exhibit, say: Translator, letters: bool = False, number: int | None = None
) -> str:
    """`number` names a problem that has no board number; `letters` writes S H D C for suits."""
    view = board_view(exhibit, say, number)
    blocks = [
        [", ".join(filter(None, (view.heading, view.contract)))],
        _deal(view),
        _grid(view.auction) + view.auction_notes,
        view.table_legend + _grid(view.table),
        *map(_paragraphs, (view.task, view.comment, view.answer)),
        view.line,
    ]
    text = "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks if block)
    return (text.translate(_LETTERS) if letters else text) + "\n"


def _deal(view: BoardView) -> list[str]:
    hands = {hand.seat: _hand(hand) for hand in view.hands}
    north, east, south, west = (hands.get(seat, []) for seat in Seat)
    rows = [(view.facts, north, view.status), (west, _trick(view), east), ([], south)]
    lines = (line for row in rows for line in zip_longest(*row, fillvalue=""))
    width = max(_COLUMN, *(len(line) + 2 for line in (*view.facts, *north, *west)))
    return ["".join(cell.ljust(width) for cell in line) for line in lines]


def _hand(hand: HandView) -> list[str]:
    return [hand.label, *(f"{symbol} {ranks}" for symbol, ranks in hand.suit_lines)]


def _trick(view: BoardView) -> list[str]:
    cards = {hand.seat: hand.on_table for hand in view.hands}
    north, east, south, west = (cards.get(seat, "") for seat in Seat)
    return ["", f"{north:^11}", f"{west:<6}{east:>5}", f"{south:^11}"]


def _grid(rows: list[list[str]]) -> list[str]:
    width = max((len(cell) for row in rows for cell in row), default=0) + 2
    return ["".join(cell.ljust(width) for cell in row) for row in rows]


def _paragraphs(text: str) -> list[str]:
    return [line for part in text.splitlines() for line in textwrap.wrap(part, _PAGE) or [""]]
