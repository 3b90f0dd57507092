"""The layouts that fit what a seat knows: all of them, or a sample, each with its weight.

A layout is a row of the four hands' bits as dealt, which `SeatView.position` takes.
"""

from collections.abc import Iterator
from math import comb, lcm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing import Conditions
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.game import Hand
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

Rows = NDArray[np.int64]

_BATCH = 1 << 15
_MOST_BLIND_BATCHES = 64
_CANDIDATES_PER_LAYOUT = 16
_FINEST_WEIGHT = 1 << 36


class Drawn(NamedTuple):
    rows: Rows
    weights: list[int]
    is_whole: bool
    """Whether these are all the possible layouts."""


def draw_layouts(
    view: SeatView, size: int, seed: int, stop: Stop, conditions: Conditions | None = None
) -> Drawn:
    """At most `size` layouts that meet the conditions, weighed by restricted choice."""
    chance = np.random.default_rng(seed)
    rows, is_whole = _candidates(view, conditions, size, chance, stop)
    if not len(rows):
        raise IllegalError("advice.no_layout" if is_whole else "advice.too_tight")
    if is_whole and len(rows) <= size:
        return Drawn(rows, _whole_weights(equal_choices(view, rows)), True)
    return Drawn(*_draw_by_weight(view, rows, size, chance), False)


def _candidates(
    view: SeatView,
    conditions: Conditions | None,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
) -> tuple[Rows, bool]:
    """Equally likely layouts that meet the conditions, and whether they are all that do."""
    seats, enough = view.unseen_seats, size * _CANDIDATES_PER_LAYOUT

    def allowed(rows: Rows) -> Rows:
        stop.check()
        if not conditions:
            return rows
        return rows[conditions_allow_all(conditions, {seat: rows[:, seat] for seat in seats})]

    if len(seats) > 2:
        found = list[Rows]()
        while len(found) < _MOST_BLIND_BATCHES and sum(map(len, found)) < size:
            found.append(allowed(shuffled_layouts(view, _BATCH, chance)))
        return np.concatenate(found), False
    if layout_count(view) > max(_BATCH, enough):
        rows = allowed(shuffled_layouts(view, _BATCH, chance))
        if len(rows) >= enough:
            return rows, False
    return np.concatenate([allowed(rows) for rows in every_layout(view)]), True


def layout_count(view: SeatView) -> int:
    count, left = 1, len(view.loose_cards)
    for places in view.places.values():
        count, left = count * comb(left, places), left - places
    return count


def shuffled_layouts(view: SeatView, count: int, chance: np.random.Generator) -> Rows:
    """So many equally likely layouts, with repeats."""
    cards = np.array([1 << card for card in view.loose_cards], np.int64)
    packs = chance.permuted(np.tile(cards, (count, 1)), axis=1)
    rows = _certain(view, count)
    for seat, places in view.places.items():
        rows[:, seat] |= packs[:, :places].sum(axis=1)
        packs = packs[:, places:]
    return rows


def every_layout(view: SeatView) -> Iterator[Rows]:
    """In batches. At most two hands may be unseen."""
    loose = view.loose_cards
    if not loose:
        yield _certain(view, 1)
        return
    (first, places), (second, _) = view.places.items()
    none, left = np.zeros(0, np.int64), len(loose)
    by_size = {0: np.zeros(1, np.int64)}
    for card in loose:
        left -= 1
        by_size = {
            size: np.concatenate([by_size.get(size - 1, none) | 1 << card, by_size.get(size, none)])
            for size in range(max(0, places - left), places + 1)
        }
    for start in range(0, len(by_size[places]), _BATCH):
        shares = by_size[places][start : start + _BATCH]
        rows = _certain(view, len(shares))
        rows[:, first] |= shares
        rows[:, second] |= loose.bits & ~shares
        yield rows


def _certain(view: SeatView, count: int) -> Rows:
    return np.tile(np.array([hand.bits for hand in view.certain_cards], np.int64), (count, 1))


def equal_choices(view: SeatView, rows: Rows) -> NDArray[np.float64]:
    """In how many equal ways the unseen hands could have played as they did, in each layout."""
    seats, ways = view.unseen_seats, np.ones(len(rows))
    live, gone = view.dealt_cards, Hand()
    for turns in (*(trick.turns for trick in view.tricks), view.trick):
        for seat, card in turns:
            if seat in seats:
                suit = list(live.suit(card.suit))
                place, equals = suit.index(card), np.ones(len(rows))
                for neighbours in (suit[:place][::-1], suit[place + 1 :]):
                    in_run = np.ones(len(rows), np.int64)
                    for neighbour in neighbours:
                        in_run &= (rows[:, seat] & ~gone.bits) >> neighbour
                        equals += in_run
                ways *= equals
            gone = gone.with_card(card)
        live -= gone
    return ways


def _whole_weights(choices: NDArray[np.float64]) -> list[int]:
    counts = [int(count) for count in choices]
    scale = min(lcm(*set(counts)), min(counts) * _FINEST_WEIGHT)
    return [max(1, scale // count) for count in counts]


def _draw_by_weight(
    view: SeatView, rows: Rows, size: int, chance: np.random.Generator
) -> tuple[Rows, list[int]]:
    """One layout from each of `size` equal slices, so that the top cards lie both ways evenly."""
    if len(rows) > _BATCH * _CANDIDATES_PER_LAYOUT:
        rows = chance.choice(rows, _BATCH * _CANDIDATES_PER_LAYOUT, replace=False)
    seats, live = view.unseen_seats, Hand(view.live_bits)
    unseen = view.unseen_cards
    order = np.zeros(len(rows), np.int64)
    for card in sorted(unseen, key=lambda card: (live.suit(card.suit).bits >> card).bit_count()):
        order = 2 * order + (rows[:, seats[0]] >> card & 1)
    rows = rows[np.argsort(order, kind="stable")]
    reach = np.cumsum(1 / equal_choices(view, rows))
    points = (np.arange(size) + chance.random(size)) * reach[-1] / size
    drawn, times = np.unique(rows[np.searchsorted(reach[:-1], points)], axis=0, return_counts=True)
    return drawn, list(times.tolist())
