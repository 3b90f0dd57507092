"""Reading deals as people type and paste them: in PBN notation, or as a diagram of the hands."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import partial

from tui_bridge.formats.diagram.auction import PrintedAuction, is_row_of_calls
from tui_bridge.formats.diagram.hands import (
    Holding,
    Shown,
    hands_in_a_row,
    hands_in_columns,
    holdings,
    with_signs,
)
from tui_bridge.formats.diagram.words import (
    HEADING,
    is_statement,
    names_lead,
    read_start_of_play,
    read_terms,
)
from tui_bridge.formats.notation import as_preferans_if_plain, parse_card, parse_deal
from tui_bridge.formats.record import Findings, Lines, Record, read_record
from tui_bridge.game import SEATS, SUITS, Deal, Seat
from tui_bridge.game.spelling import EMOJI_STYLE
from tui_bridge.support.errors import AmbiguousError, Message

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
    auction: PrintedAuction | None = None
    unplaced_calls: int | None = None
    """The first line of calls that stands under no seats."""
    has_lead: bool = False

    @property
    def hands(self) -> list[Shown]:
        return [hand for band in self.bands for hand in band]

    def add_words(self, lines: Collection[str]) -> None:
        self.words += lines
        self.has_lead = self.has_lead or names_lead("\n".join(lines))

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
        self._loose: deque[str] = deque()
        """The lines since the last hand, which may yet turn out to head the next diagram."""
        self._touches_hands = False
        """Whether no blank line has come since the last hand."""
        self._auction: PrintedAuction | None = None
        self._rows: deque[tuple[int, list[Holding]]] = deque(maxlen=len(SUITS))

    def diagrams(self, lines: Lines) -> Iterator[_Diagram]:
        for number, raw in lines:
            line = raw[:_WIDEST].replace(EMOJI_STYLE, "").replace("\xa0", " ").expandtabs()
            line = line if line.isascii() else with_signs(line)
            if not line.strip():
                if self._touches_hands:
                    self._keep_statements()
                self._touches_hands = False
            elif not self._is_in_auction(number, line):
                yield from self._take(number, line)
            elif self._diagram.auction is not self._auction:
                yield from self._place_auction()
        yield self._finished()

    def _place_auction(self) -> Iterator[_Diagram]:
        if self._diagram.auction:  # Then this one is printed above its own hands.
            yield self._next()
        self._diagram.auction = self._auction
        self._keep_statements()

    def _is_in_auction(self, number: int, line: str) -> bool:
        """A row of seats may as well stand over hands, so only calls are claimed."""
        if self._auction and self._auction.take(number, line):
            self._rows.clear()
            return True
        if begun := PrintedAuction.begun_by(number, line):
            self._auction = begun
            return begun.has_calls
        if self._auction and not self._auction.waits_past(line):
            self._auction = None
        if not self._diagram.unplaced_calls and is_row_of_calls(line):
            self._diagram.unplaced_calls = number
        return False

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
            self._sort_words()

    def _sort_words(self) -> None:
        """An opening lead follows its deal. Of a long run of lines only statements stay."""
        diagram = self._diagram
        if self._loose and diagram.line and not diagram.has_lead and names_lead(self._loose[-1]):
            self._keep_statements()
        if len(self._loose) > _MOST_FACT_LINES and is_statement(line := self._loose.popleft()):
            diagram.add_words([line])

    def _keep_statements(self) -> None:
        """Below the hands only plain statements count, as the rest may be prose about the deal."""
        lines = [(line, is_statement(line)) for line in self._loose]
        self._diagram.add_words([line for line, is_kept in lines if is_kept])
        self._loose = deque(line for line, is_kept in lines if not is_kept)

    def _add(self, number: int, band: list[Shown], cards: list[str]) -> Iterator[_Diagram]:
        if self._diagram.line and not self._diagram.has_room_for(band):
            yield self._next()
        self._diagram.bands.append(band)
        self._diagram.on_table += cards
        self._place(number)

    def _place(self, number: int) -> None:
        self._diagram.line = self._diagram.line or number
        self._diagram.add_words(self._loose)
        self._touches_hands, self._auction = True, None
        self._loose.clear()
        self._rows.clear()

    def _finished(self) -> _Diagram:
        self._keep_statements()
        return self._next()

    def _next(self) -> _Diagram:
        finished, self._diagram = self._diagram, _Diagram()
        return finished


def _fill(diagram: _Diagram, record: Record) -> None:
    record.board = diagram.board
    deal = parse_deal(diagram.notation) if diagram.notation else _seated(diagram)
    deal, trick = _with_table_cards(deal, diagram.on_table)
    record.set_deal(as_preferans_if_plain(deal))
    if record.deal.absent and any(hand.is_bare for hand in diagram.hands):
        record.warnings += (Message("formats.assumed_suit_order", line=diagram.line),)
    words = "\n".join(diagram.words)
    read_terms(words, record)
    if diagram.auction and not record.deal.absent:
        diagram.auction.read_into(record)
        record.line = diagram.line
        record.take_contract_from_auction()
        diagram.auction.check_contract(record)
    elif diagram.unplaced_calls and not record.deal.absent:
        record.warnings += (Message("formats.unplaced_calls", line=diagram.unplaced_calls),)
    read_start_of_play(words, record)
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
    texts = {seat: "".join(hand.text.split()) for seat, hand in zip(seats, hands, strict=True)}
    return parse_deal("N:" + " ".join(texts.get(seat, "-") for seat in SEATS))


def _with_table_cards(deal: Deal, cards: list[str]) -> tuple[Deal, dict[Seat, str]]:
    """Cards in the middle go back to the hands that are one short."""
    short = [seat for seat in _COMPASS if deal[seat] and len(deal[seat]) == deal.size - 1]
    if len(short) != len(cards):
        return deal, {}
    for seat, card in zip(short, cards, strict=True):
        deal = deal.with_hand(seat, deal[seat].with_card(parse_card(card)))
    return deal, dict(zip(short, cards, strict=True))
