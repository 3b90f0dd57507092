"""Bridge Studio's older binary files, of one problem each. They are only read."""

import struct
from functools import partial
from itertools import pairwise

from tui_bridge.formats.decoding import decode
from tui_bridge.formats.record import Findings, Record, read_record
from tui_bridge.game import BRIDGE, MISERE, PREFERANS, SEATS, Card, Deal, Hand, Seat, Strain
from tui_bridge.support.errors import MalformedError

_PACK = tuple(BRIDGE.pack)
_STATE_INTS, _STATES, _LEADER_IN_STATE = 119, 53, 62
_HISTORY_BYTES = 4 * (_STATES * _STATE_INTS + 2)
_HELD, _ON_TABLE = range(1, 5), range(5, 9)
_DECLARERS = (Seat.WEST, Seat.NORTH, Seat.EAST)
MOST_BYTES = 1 << 17

Places = tuple[int, ...]
"""Where each card of the pack is."""


def is_binary_problem(head: bytes) -> bool:
    if len(head) < 4 * len(_PACK):
        return False
    places: Places = struct.unpack_from(f"<{len(_PACK)}i", head)
    return min(places) >= -1 and 0 < max(places) <= _ON_TABLE[-1]


def read(data: bytes, encoding: str | None = None) -> Findings:
    return read_record(None, partial(_fill, _Cursor(data, encoding)))


class _Cursor:
    def __init__(self, data: bytes, encoding: str | None) -> None:
        self._data, self._at, self._encoding = data, 0, encoding

    @property
    def left(self) -> int:
        return len(self._data) - self._at

    def take(self, count: int) -> bytes:
        if count > self.left:
            raise MalformedError("formats.bad_binary")
        self._at += count
        return self._data[self._at - count : self._at]

    def ints(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f"<{count}i", self.take(4 * count))

    def index(self, size: int) -> int:
        return _within(self.ints(1)[0], size)

    def string(self) -> str:
        length = self.take(1)[0]
        data = self.take(int.from_bytes(self.take(2), "little") if length == 255 else length)
        return decode(data, self._encoding)


def _within(index: int, size: int) -> int:
    if not 0 <= index < size:
        raise MalformedError("formats.bad_binary")
    return index


def _fill(cursor: _Cursor, record: Record) -> None:
    places = cursor.ints(len(_PACK))
    record.leader, record.strain = SEATS[cursor.index(4)], Strain(cursor.index(5))
    is_preferans = _is_preferans(places, cursor)
    if is_preferans:
        record.declarer = _DECLARERS[cursor.index(3)]
        if cursor.ints(1)[0]:
            record.contract, record.strain = MISERE, Strain.MISERE
        record.comments.append(cursor.string())
    if cursor.left >= 16 and cursor.left != _HISTORY_BYTES:
        cursor.ints(4)
    if not is_preferans and cursor.left not in (0, _HISTORY_BYTES):
        record.comments.append(cursor.string())
    states, current = _history(cursor, record) or ([places], 0)
    record.set_deal(_deal(states[0], Seat.SOUTH if is_preferans else None))
    _play(states, current, record)


def _is_preferans(places: Places, cursor: _Cursor) -> bool:
    """Told by the content: only preferans leaves South without a card, now or in its history."""
    deal = _deal(places, None)
    return not deal[Seat.SOUTH] and not deal.cards - PREFERANS.pack and cursor.left > 8


def _history(cursor: _Cursor, record: Record) -> tuple[list[Places], int] | None:
    if not cursor.left:
        return None
    states = [cursor.ints(_STATE_INTS) for _ in range(_STATES)]
    current, last = cursor.index(_STATES), cursor.index(_STATES)
    record.leader = SEATS[_within(states[0][_LEADER_IN_STATE], 4)]
    return [state[: len(_PACK)] for state in states[: max(current, last) + 1]], current


def _deal(places: Places, absent: Seat | None) -> Deal:
    hands = {seat: _cards(places, _HELD[seat], _ON_TABLE[seat]) or None for seat in SEATS}
    return Deal.of(hands, absent)


def _cards(places: Places, *wanted: int) -> Hand:
    return Hand.of(card for card, place in zip(_PACK, places, strict=True) if place in wanted)


def _play(states: list[Places], current: int, record: Record) -> None:
    first = record.leader or Seat.WEST
    cards: list[Card] = []
    for steps in range(len(SEATS)):
        cards += _cards(states[0], _ON_TABLE[first.turned(steps)])
    record.played = len(cards)
    for number, (before, after) in enumerate(pairwise(states), 1):
        cards += _cards(before, *_HELD) - _cards(after, *_HELD)
        if number == current:
            record.played = len(cards)
    for card in cards:
        record.add_card(str(card))
