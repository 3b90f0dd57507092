"""Weighing the possible layouts by what was bid and played, and drawing from them."""

from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing import Conditions
from tui_bridge.game import Hand
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import (
    Rows,
    allowed,
    equal_choices,
    layout_count,
    possible_layouts,
    shuffled_layouts,
)
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.play.reading.bid_reader import BidReader
from tui_bridge.play.reading.discard_reader import discard_logs
from tui_bridge.play.reading.reader import Reader
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

_FINEST_WEIGHT = 1 << 36
_READ_WEIGHT = 1 << 20
_MOST_CANDIDATES = 1 << 19
_CANDIDATES_A_ROUND, _MOST_ROUNDS = 5, 4
"""For each layout wanted, in a round; and the rounds in which to find enough that count."""
_MOST_READ = 1 << 15
BLOCK = 32
_GOLDEN = (5**0.5 - 1) / 2


class Weighed(NamedTuple):
    rows: Rows
    weights: NDArray[np.float64]
    is_whole: bool
    """Whether these are all the possible layouts."""


class Drawn(NamedTuple):
    rows: Rows
    weights: list[int]
    is_whole: bool


def weighed_layouts(
    view: SeatView,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
    conditions: Conditions | None = None,
    reads: bool = False,
) -> Weighed:
    """Enough candidates to draw `size` layouts from. Unread, restricted choice weighs them."""
    if _is_read(view, reads):
        return _read(view, size, chance, stop, conditions)
    rows, is_whole = _possible(view, size, chance, stop, conditions, _MOST_CANDIDATES)
    return Weighed(rows, 1 / equal_choices(view, rows), is_whole)


def draw_layouts(
    view: SeatView,
    size: int,
    seed: int,
    stop: Stop,
    conditions: Conditions | None = None,
    reads: bool = False,
) -> Drawn:
    """All the layouts that meet the conditions, or else a sample of `size`."""
    chance = np.random.default_rng(seed)
    weighed = rows, weights, is_whole = weighed_layouts(view, size, chance, stop, conditions, reads)
    if is_whole and len(rows) <= size:
        if _is_read(view, reads):
            return Drawn(rows, np.ceil(weights * _READ_WEIGHT).astype(int).tolist(), True)
        return Drawn(rows, _whole_weights(equal_choices(view, rows)), True)
    slices = (np.arange(size) + chance.random(size)) / size
    drawn, times = np.unique(_at_shares(view, weighed, slices), axis=0, return_counts=True)
    return Drawn(drawn, list(times.tolist()), False)


def endless_layouts(
    view: SeatView,
    chance: np.random.Generator,
    stop: Stop,
    conditions: Conditions | None = None,
    reads: bool = False,
    block: int = BLOCK,
) -> Iterator[Rows]:
    """One row at a time, drawn by weight, so that wherever they are cut off they are balanced."""
    weighed, share = None, chance.random()
    while True:
        if not (weighed and weighed.is_whole):
            weighed = _block(view, block, chance, stop, conditions, reads)
        yield from _at_shares(view, weighed, (share + _GOLDEN * np.arange(block)) % 1)
        share += _GOLDEN * block


def _block(
    view: SeatView,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
    conditions: Conditions | None,
    reads: bool,
) -> Weighed:
    count = 2 * size * _CANDIDATES_A_ROUND
    if conditions or _is_read(view, reads) or layout_count(view) <= count:
        return weighed_layouts(view, size, chance, stop, conditions, reads)
    # With no conditions to meet, a few shuffles serve as well as a whole batch.
    rows = shuffled_layouts(view, count, chance)
    return Weighed(rows, 1 / equal_choices(view, rows), False)


def _is_read(view: SeatView, reads: bool) -> bool:
    return reads and basis_of(view) is not Basis.RANDOM


def _at_shares(view: SeatView, weighed: Weighed, shares: NDArray[np.float64]) -> Rows:
    """With the layouts in order of their top cards, so that even shares have them both ways."""
    rows, live, first = weighed.rows, Hand(view.live_bits), (*view.unseen_seats, 0)[0]
    key = np.zeros(len(rows), np.int64)
    for card in sorted(view.unseen_cards, key=lambda c: (live.suit(c.suit).bits >> c).bit_count()):
        key = 2 * key + ((rows[:, first] >> card) & 1)
    order = np.argsort(key, kind="stable")
    reach = np.cumsum(weighed.weights[order])
    drawn: Rows = rows[order[np.searchsorted(reach[:-1], shares * reach[-1])]]
    return drawn


def _possible(
    view: SeatView,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
    conditions: Conditions | None,
    most: int,
) -> tuple[Rows, bool]:
    rows, is_whole = possible_layouts(view, conditions, size, chance, stop)
    if not len(rows):
        raise IllegalError("advice.no_layout" if is_whole else "advice.too_tight")
    if len(rows) > most:
        return chance.choice(rows, most, replace=False), False
    return rows, is_whole


def _read(
    view: SeatView,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
    conditions: Conditions | None,
) -> Weighed:
    if basis_of(view) is Basis.DISCARD:
        rows, is_whole = _possible(view, size, chance, stop, conditions, _MOST_READ)
        return Weighed(rows, _weights(discard_logs(view, rows)), is_whole)
    reader = BidReader(view) if basis_of(view) is Basis.BID else Reader(view, stop)
    count = max(size, BLOCK) * _CANDIDATES_A_ROUND
    if layout_count(view) > 2 * count:
        rows, logs = np.zeros((0, 4), np.int64), np.zeros(0)
        for _ in range(_MOST_ROUNDS):
            stop.check()
            more = allowed(view, reader.bid_layouts(count, chance), conditions)
            rows, logs = np.vstack([rows, more]), np.append(logs, reader.play_logs(more))
            if len(rows) and effective_count(_weights(logs)) >= 1.5 * size:
                break
        if 2 * len(rows) >= count:
            return Weighed(rows, _weights(logs), False)
    # Either the layouts are few, or the user's conditions are at odds with the bidding.
    rows, is_whole = _possible(view, size, chance, stop, conditions, max(_MOST_READ, size))
    return Weighed(rows, _weights(reader.bidding_logs(rows) + reader.play_logs(rows)), is_whole)


def effective_count(weights: NDArray[np.float64]) -> float:
    """How many equally weighted layouts would tell as much."""
    return float(weights.sum() ** 2 / (weights @ weights))


def _weights(logs: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.exp(np.maximum(logs - float(logs.max()), -200.0))


def _whole_weights(choices: NDArray[np.float64]) -> list[int]:
    counts = [int(count) for count in choices]
    scale = min(lcm(*set(counts)), min(counts) * _FINEST_WEIGHT)
    return [max(1, scale // count) for count in counts]
