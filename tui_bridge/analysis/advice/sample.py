"""The layouts that advice rests on: all that are possible, or a sample, each with its weight.

Nothing here depends on where the unseen cards really lie. A row is the four hands as dealt.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import lcm

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.advice.question import AdviceQuestion, unseen_cards, unseen_seats
from tui_bridge.analysis.advice.result import Sample
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.dealing import Conditions
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.game import Hand, Position, Seat
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

Rows = NDArray[np.int64]

_SIZE_BY_CARDS = {24: 1024, 36: 256, 44: 128, 52: 64}
_BATCH = 1 << 15
_MOST_BLIND_BATCHES = 64
_CANDIDATES_PER_LAYOUT = 16
_FINEST_WEIGHT = 1 << 36


def usual_size(position: Position) -> int:
    """As many layouts as leave time for some depth."""
    cards = position.tricks_left * position.game.players
    return next(size for most, size in _SIZE_BY_CARDS.items() if cards <= most)


def draw_sample(position: Position, question: AdviceQuestion, stop: Stop) -> Sample:
    size, chance = question.layouts or usual_size(position), np.random.default_rng(question.seed)
    rows, is_whole = _candidates(position, question.conditions, size, chance, stop)
    if not len(rows):
        raise IllegalError("advice.no_layout" if is_whole else "advice.too_tight")
    is_whole &= len(rows) <= size
    if is_whole:
        weights = _whole_weights(_choices(position, rows))
    else:
        rows, weights = _draw_by_weight(position, rows, size, chance)
    return Sample(tuple(_placed(position, row) for row in rows.tolist()), tuple(weights), is_whole)


def _candidates(
    position: Position,
    conditions: Conditions | None,
    size: int,
    chance: np.random.Generator,
    stop: Stop,
) -> tuple[Rows, bool]:
    """Equally likely layouts that meet the conditions, and whether they are all that do."""
    seats, enough = unseen_seats(position), size * _CANDIDATES_PER_LAYOUT

    def allowed(rows: Rows) -> Rows:
        stop.check()
        if not conditions:
            return rows
        return rows[conditions_allow_all(conditions, {seat: rows[:, seat] for seat in seats})]

    if len(seats) > 2:
        unseen, found = unseen_cards(position), list[Rows]()
        while len(found) < _MOST_BLIND_BATCHES and sum(map(len, found)) < size:
            found.append(allowed(_shuffled(position, seats, unseen, chance)))
        return np.concatenate(found), False
    layouts = Layouts.of(position, (seats[0], seats[1]))
    if layouts.count > max(_BATCH, enough):
        rows = allowed(_shuffled(position, seats, layouts.hidden, chance))
        if len(rows) >= enough:
            return rows, False
    return np.concatenate([allowed(rows) for rows in _every_layout(layouts)]), True


def _fixed(position: Position, hidden: Hand, count: int) -> Rows:
    return np.tile(np.array([(position.deal[s] - hidden).bits for s in Seat], np.int64), (count, 1))


def _shuffled(
    position: Position, seats: tuple[Seat, ...], hidden: Hand, chance: np.random.Generator
) -> Rows:
    cards = np.array([1 << card for card in hidden], np.int64)
    packs = chance.permuted(np.tile(cards, (_BATCH, 1)), axis=1)
    rows = _fixed(position, hidden, _BATCH)
    for seat in seats:
        places = len(position.hands[seat] & hidden)
        rows[:, seat] |= packs[:, :places].sum(axis=1)
        packs = packs[:, places:]
    return rows


def _every_layout(layouts: Layouts) -> Iterator[Rows]:
    none, left = np.zeros(0, np.int64), len(layouts.hidden)
    by_size = {0: np.zeros(1, np.int64)}
    for card in layouts.hidden:
        left -= 1
        by_size = {
            size: np.concatenate([by_size.get(size - 1, none) | 1 << card, by_size.get(size, none)])
            for size in range(max(0, layouts.places - left), layouts.places + 1)
        }
    for start in range(0, layouts.count, _BATCH):
        shares = by_size[layouts.places][start : start + _BATCH]
        rows = _fixed(layouts.position, layouts.hidden, len(shares))
        rows[:, layouts.first] |= shares
        rows[:, layouts.second] |= layouts.hidden.bits & ~shares
        yield rows


def _choices(position: Position, rows: Rows) -> NDArray[np.float64]:
    """In how many equal ways the unseen hands could have played as they did, in each layout."""
    seats, ways = unseen_seats(position), np.ones(len(rows))
    live, gone = position.deal.cards, Hand()
    for turns in (*(trick.turns for trick in position.tricks), position.trick):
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
    position: Position, rows: Rows, size: int, chance: np.random.Generator
) -> tuple[Rows, list[int]]:
    """One layout from each of `size` equal slices, so that the top cards lie both ways evenly."""
    if len(rows) > _BATCH * _CANDIDATES_PER_LAYOUT:
        rows = chance.choice(rows, _BATCH * _CANDIDATES_PER_LAYOUT, replace=False)
    seats, live = unseen_seats(position), position.remaining_deal().cards
    unseen = unseen_cards(position)
    order = np.zeros(len(rows), np.int64)
    for card in sorted(unseen, key=lambda card: (live.suit(card.suit).bits >> card).bit_count()):
        order = 2 * order + (rows[:, seats[0]] >> card & 1)
    rows = rows[np.argsort(order, kind="stable")]
    reach = np.cumsum(1 / _choices(position, rows))
    points = (np.arange(size) + chance.random(size)) * reach[-1] / size
    drawn, times = np.unique(rows[np.searchsorted(reach[:-1], points)], axis=0, return_counts=True)
    return drawn, list(times.tolist())


def _placed(position: Position, row: list[int]) -> Position:
    held, dealt = Hand(sum(hand.bits for hand in position.hands)), list(map(Hand, row))
    deal = replace(position.deal, hands=tuple(hand or None for hand in dealt))
    return replace(position, deal=deal, hands=tuple(hand & held for hand in dealt), _before=None)
