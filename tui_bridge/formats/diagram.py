"""Reading deals as people type and paste them: in PBN notation, or as a diagram of the hands."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from tui_bridge.formats.diagram_hands import (
    Holding,
    Shown,
    hands_in_a_row,
    hands_in_columns,
    holdings,
)
from tui_bridge.formats.diagram_words import FACT_LINE, HEADING, read_facts
from tui_bridge.formats.notation import (
    EMOJI_STYLE,
    as_preferans_if_plain,
    parse_card,
    parse_deal,
)
from tui_bridge.formats.record import Findings, Lines, Record, read_record
from tui_bridge.game import SEATS, SUITS, Deal, Hand, Seat
from tui_bridge.support.errors import AmbiguousError

_NORTH, _EAST, _SOUTH, _WEST = SEATS
_COMPASS = (_NORTH, _WEST, _EAST, _SOUTH)
_LAYOUTS: dict[tuple[int, ...], tuple[Seat, ...]] = {
    (1, 2, 1): _COMPASS,
    (1, 2): _COMPASS[:3],
    (2, 1): _COMPASS[1:],
    (1, 1): (_NORTH, _SOUTH),
    (2,): (_WEST, _EAST),
    (4,): SEATS,
}
"""The seats of unnamed hands, by how many stand side by side from the top down."""

_FIELD = r"(?:[^\s.:\"']*+(?:\.[^\s.:\"']*+)++|-)"
_NOTATION = re.compile(
    rf"(?<!\w)(?:[A-Z]|north|east|south|west) ?: *{_FIELD}(?: +{_FIELD})+", re.IGNORECASE
)
_NUMBERED = re.compile(r"\s*(\d{1,9})\.\s*$")
_WIDEST = 400
_MOST_FACT_LINES = 16


@dataclass
class _Diagram:
    line: int | None = None
    board: int | None = None
    notation: str = ""
    bands: list[list[Shown]] = field(default_factory=list)
    """The hands that stand side by side, from the top down."""
    on_table: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)

    @property
    def hands(self) -> list[Shown]:
        return [hand for band in self.bands for hand in band]

    def has_room_for(self, band: list[Shown]) -> bool:
        labels = {hand.label for hand in self.hands} - {None}
        is_full = self.notation or len(self.hands) + len(band) > len(SEATS)
        return not is_full and labels.isdisjoint(hand.label for hand in band)


def read(lines: Lines) -> Findings:
    for diagram in _Finder().diagrams(lines):
        if diagram.notation or diagram.bands:
            yield from read_record(diagram.line, partial(_fill, diagram))


class _Finder:
    def __init__(self) -> None:
        self._diagram = _Diagram()
        self._loose: deque[str] = deque(maxlen=_MOST_FACT_LINES)
        """The lines since the last hand."""
        self._rows: deque[tuple[int, list[Holding]]] = deque(maxlen=len(SUITS))

    def diagrams(self, lines: Lines) -> Iterator[_Diagram]:
        for number, raw in lines:
            line = raw[:_WIDEST].replace(EMOJI_STYLE, "").replace("\xa0", " ").expandtabs()
            if line.strip():
                yield from self._take(number, line)
        yield self._finished()

    def _take(self, number: int, line: str) -> Iterator[_Diagram]:
        if heading := HEADING.match(line) or _NUMBERED.match(line):
            yield self._finished()
            self._loose.clear()
            self._diagram.board = int(heading[1])
        if notation := _NOTATION.search(line):
            self._loose.append(line.replace(notation[0], "  "))
            if self._diagram.notation or self._diagram.bands:
                yield self._next()
            self._diagram.notation = notation[0]
            self._place(number)
        elif band := hands_in_a_row(line):
            self._loose.append(line)
            yield from self._add(number, band, [])
        else:
            self._loose.append(line)
            self._rows.append((number, holdings(line)))
            if len(self._rows) == len(SUITS) and all(row for _, row in self._rows):
                above = self._loose[-len(SUITS) - 1] if len(self._loose) > len(SUITS) else ""
                band, cards = hands_in_columns([row for _, row in self._rows], above)
                yield from self._add(self._rows[0][0], band, cards) if band else ()

    def _add(self, number: int, band: list[Shown], cards: list[str]) -> Iterator[_Diagram]:
        if self._diagram.line and not self._diagram.has_room_for(band):
            yield self._next()
        self._diagram.bands.append(band)
        self._diagram.on_table += cards
        self._place(number)

    def _place(self, number: int) -> None:
        self._diagram.line = self._diagram.line or number
        self._diagram.words += self._loose
        self._loose.clear()
        self._rows.clear()

    def _finished(self) -> _Diagram:
        """Below the hands only plain statements count, as the rest may be prose about the deal."""
        self._diagram.words += filter(FACT_LINE.match, self._loose)
        return self._next()

    def _next(self) -> _Diagram:
        finished, self._diagram = self._diagram, _Diagram()
        return finished


def _fill(diagram: _Diagram, record: Record) -> None:
    record.board = diagram.board
    deal = parse_deal(diagram.notation) if diagram.notation else _seated(diagram)
    deal, trick = _with_table_cards(deal, diagram.on_table)
    record.set_deal(as_preferans_if_plain(deal))
    read_facts("\n".join(diagram.words), record)
    if trick and not record.play:
        followers = set(map(record.deal.after, trick))
        leader = record.leader = next(seat for seat in trick if seat not in followers)
        for seat in sorted(trick, key=lambda seat: (seat - leader) % 4):
            record.add_card(trick[seat])
        record.played = len(record.play)


def _seated(diagram: _Diagram) -> Deal:
    hands = diagram.hands
    seats = [hand.label for hand in hands if hand.label]
    if len(set(seats)) < len(hands):
        seats = list(_LAYOUTS.get(tuple(map(len, diagram.bands)), ()))
        pairs = zip(hands, seats, strict=False)
        if not seats or any(hand.label not in (None, seat) for hand, seat in pairs):
            raise AmbiguousError("formats.unplaced_hands")
    return Deal.of({s: Hand.parse(hand.text) or None for s, hand in zip(seats, hands, strict=True)})


def _with_table_cards(deal: Deal, cards: list[str]) -> tuple[Deal, dict[Seat, str]]:
    """Cards in the middle go back to the hands that are one short."""
    short = [seat for seat in _COMPASS if deal[seat] and len(deal[seat]) == deal.size - 1]
    if len(short) != len(cards):
        return deal, {}
    for seat, card in zip(short, cards, strict=True):
        deal = deal.with_hand(seat, deal[seat].with_card(parse_card(card)))
    return deal, dict(zip(short, cards, strict=True))
