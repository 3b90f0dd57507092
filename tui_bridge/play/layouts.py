"""The layouts that fit what a seat knows.

A layout is a row of the four hands' bits as dealt, which `SeatView.position` takes. A preferans
discard that the seat has not seen is what the row leaves out.
"""

from collections.abc import Iterator
from math import comb

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing import Conditions
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.game import Hand
from tui_bridge.game.seat_view import SeatView, Split
from tui_bridge.support.stop import Stop

Rows = NDArray[np.int64]

_BATCH = 1 << 15
_MOST_BLIND_BATCHES = 64
_CANDIDATES_PER_LAYOUT = 16
_MOST_LISTED = comb(26, 13)


def possible_layouts(
    view: SeatView,
    conditions: Conditions | None,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
) -> tuple[Rows, bool]:
    """Equally likely layouts that meet the conditions, and whether they are all that do."""
    seats, enough = view.unseen_seats, size * _CANDIDATES_PER_LAYOUT

    def kept(rows: Rows) -> Rows:
        stop.check()
        return allowed(view, rows, conditions)

    if len(seats) > 2 or layout_count(view) > _MOST_LISTED:
        found = list[Rows]()
        while len(found) < _MOST_BLIND_BATCHES and sum(map(len, found)) < size:
            found.append(kept(shuffled_layouts(view, _BATCH, chance)))
        return np.concatenate(found), False
    if layout_count(view) > max(_BATCH, enough):
        rows = kept(shuffled_layouts(view, _BATCH, chance))
        if len(rows) >= enough:
            return rows, False
    return np.concatenate([kept(rows) for rows in every_layout(view)]), True


def allowed(view: SeatView, rows: Rows, conditions: Conditions | None) -> Rows:
    if not conditions:
        return rows
    return rows[conditions_allow_all(conditions, {s: rows[:, s] for s in view.unseen_seats})]


def layout_count(view: SeatView) -> int:
    return sum(map(_count, view.splits))


def _count(split: Split) -> int:
    count, left = 1, len(split.loose)
    for places in split.places.values():
        count, left = count * comb(left, places), left - places
    return count


def discards_of(view: SeatView, rows: Rows) -> NDArray[np.int64]:
    """The bits of the unseen cards that are in no hand, for each layout."""
    discards: NDArray[np.int64] = view.unseen_cards.bits & ~rows.sum(axis=1)
    return discards


def shuffled_layouts(view: SeatView, count: int, chance: np.random.Generator) -> Rows:
    """So many equally likely layouts, with repeats."""
    splits = view.splits
    if len(splits) == 1:
        return _shuffled(splits[0], count, chance)
    sizes = np.array([_count(split) for split in splits])
    shares = zip(splits, chance.multinomial(count, sizes / sizes.sum()), strict=True)
    return chance.permutation(np.vstack([_shuffled(s, n, chance) for s, n in shares if n]))


def _shuffled(split: Split, count: int, chance: np.random.Generator) -> Rows:
    cards = np.array([1 << card for card in split.loose], np.int64)
    packs = chance.permuted(np.tile(cards, (count, 1)), axis=1)
    rows = _certain(split, count)
    for seat, places in split.places.items():
        rows[:, seat] |= packs[:, :places].sum(axis=1)
        packs = packs[:, places:]
    return rows


def every_layout(view: SeatView) -> Iterator[Rows]:
    """In batches. At most two hands may be unseen."""
    for split in view.splits:
        yield from _every_share(split)


def _every_share(split: Split) -> Iterator[Rows]:
    loose = split.loose
    if not loose:
        yield _certain(split, 1)
        return
    (first, places), (second, _) = split.places.items()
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
        rows = _certain(split, len(shares))
        rows[:, first] |= shares
        rows[:, second] |= loose.bits & ~shares
        yield rows


def _certain(split: Split, count: int) -> Rows:
    return np.tile(np.array([hand.bits for hand in split.certain], np.int64), (count, 1))


def equal_choices(view: SeatView, rows: Rows) -> NDArray[np.float64]:
    """In how many equal ways the unseen hands could have played as they did, in each layout."""
    seats, ways = view.unseen_seats, np.ones(len(rows))
    live, gone, discards = view.dealt_cards, Hand(), discards_of(view, rows)
    for turns in (*(trick.turns for trick in view.tricks), view.trick):
        for seat, card in turns:
            if seat in seats:
                suit = list(live.suit(card.suit))
                place, equals = suit.index(card), np.ones(len(rows))
                held = rows[:, seat] & ~gone.bits
                # Only declarer knows that a discard parts no sequence.
                joined = held | discards if seat is view.declarer else held
                for neighbours in (suit[:place][::-1], suit[place + 1 :]):
                    in_run = np.ones(len(rows), np.int64)
                    for neighbour in neighbours:
                        in_run &= joined >> neighbour
                        equals += in_run & (held >> neighbour)
                ways *= equals
            gone = gone.with_card(card)
        live -= gone
    return ways
