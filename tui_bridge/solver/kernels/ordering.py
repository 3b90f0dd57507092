"""Which card to try first. The order decides how long a search takes, never what it answers.

A small network rates each card. Every fact about the deal, the trick or the card selects a row of
weights; the rows are added and `read_out` makes a number of the sum. The weights are fitted to our
own searches, to favour cards that work and are cheap to prove.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from tui_bridge.solver.kernels.cards import (
    EACH_SUIT,
    TOP_RANK,
    above,
    lane_of,
    lowest,
    lowest_of_suits,
    suit_of,
)
from tui_bridge.solver.kernels.rules import cards_beating
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.solver.kernels.vectors import add_rows, no_units, read_out
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, either, lowest_index, viewer

# A suit's role is one of: no trumps are left; a side suit; trumps.
_ROLES = 3
# A turn's kind is one of: the lead; following as second to fourth; void as second to fourth.
_KINDS = 7
LENGTHS = 6**4
HONOURS = 4**4
_RIVALS = 3**4 * 4
_STANDINGS = 8 * 3 * 8
_GOALS = 6 * 8
_PLAYED_STATES = 8 * 3 * 4

(
    GOAL_ROWS,
    LENGTH_ROWS,
    HONOUR_ROWS,
    OWN_GOAL_ROWS,
    TRUMP_LENGTH_ROWS,
    PLAYED_ROWS,
    LED_LENGTH_ROWS,
    OWN_LENGTH_ROWS,
    OWN_HONOUR_ROWS,
    RIVAL_ROWS,
    STANDING_ROWS,
    ROWS,
) = accumulate(
    (
        0,
        2 * _GOALS,
        _ROLES * LENGTHS,
        _ROLES * HONOURS,
        _KINDS * 2 * _GOALS,
        _KINDS * LENGTHS,
        *(
            _KINDS * _ROLES * size
            for size in (_PLAYED_STATES, LENGTHS, LENGTHS, HONOURS, _RIVALS, _STANDINGS)
        ),
    )
)

_WORST = -1 << 40

_classes_at = viewer(types.CPointer(types.int16))


class View(NamedTuple):
    """What the network makes of the hands, worked out once a trick."""

    lengths: int
    """In each lane, the class of the suit's four lengths."""
    honours: int
    """In each lane, the owners of the suit's top four cards."""
    units: Any


PlayOn = Callable[[State, Trick, View, Played], int]
"""The search of what is left of a trick."""


def length_classes() -> NDArray[np.int16]:
    """For each lane of a shape, a number for its lengths, with five standing for five or more."""
    lanes = np.arange(1 << 16)
    digits = [np.minimum((lanes >> (4 * place)) & 15, 5) * 6**place for place in range(4)]
    return np.array(sum(digits), dtype=np.int16)


@inlined
def view_of(state: State, trick: Trick) -> View:
    classes, lengths = _classes_at(state.length_classes), 0
    for lane in range(0, 64, 16):
        lengths |= classes[(trick.shape >> lane) & 0xFFFF] << lane
    honours = ((trick.sides >> 10) & (0x0F * EACH_SUIT)) | ((trick.pairs >> 6) & (0xF0 * EACH_SUIT))
    units = add_rows(no_units(), state.weights, deal_rows(trick, lengths, honours))
    return View(lengths, honours, units)


@inlined
def rate_cards(
    state: State, trick: Trick, view: View, played: Played, place: int, cards: int, ratings: Any
) -> int:
    """Fill in `ratings`, by bit and with that bit's number at their end. Returns the best card."""
    kind = kind_of(played, place, cards)
    units = add_rows(view.units, state.weights, turn_rows(trick, view, kind))
    if place:
        units = add_rows(units, state.weights, played_rows(trick, view, played, place, kind))
    best = _WORST
    while cards:
        rows = card_rows(trick, view, played, place, kind, lowest(cards))
        rating = (read_out(add_rows(units, state.weights, rows)) << 6) | lowest_index(cards)
        ratings[lowest_index(cards)] = rating
        best = max(best, rating)
        cards &= cards - 1
    return 1 << (best & 63)


@inlined
def worth_rating(trick: Trick, place: int, cards: int, follows: bool) -> int:
    """All but the discards of higher cards, which can wait for the end."""
    discards = place != 0 and not follows
    return either(discards, (cards & trick.trumps) | lowest_of_suits(cards), cards)


@inlined
def best_rated(cards: int, rated: int, ratings: Any) -> int:
    """The best of the cards that were rated, or else the lowest. 0 if none were rated yet."""
    if not cards & rated:
        return rated and lowest(cards)
    cards, best = cards & rated, _WORST
    while cards:
        best = max(best, ratings[lowest_index(cards)])
        cards &= cards - 1
    return 1 << (best & 63)


@inlined
def kind_of(played: Played, place: int, cards: int) -> int:
    return place and place + 3 * ((cards & played.led) == 0)


@inlined
def deal_rows(trick: Trick, lengths: int, honours: int) -> tuple[int, ...]:
    side = int(trick.trumps != 0)
    first = 2 * side
    return (
        GOAL_ROWS + _goal(trick),
        LENGTH_ROWS + first * LENGTHS + (lengths & 0xFFFF),
        LENGTH_ROWS + side * LENGTHS + ((lengths >> 16) & 0xFFFF),
        LENGTH_ROWS + side * LENGTHS + ((lengths >> 32) & 0xFFFF),
        LENGTH_ROWS + side * LENGTHS + (lengths >> 48),
        HONOUR_ROWS + first * HONOURS + (honours & 0xFF),
        HONOUR_ROWS + side * HONOURS + ((honours >> 16) & 0xFF),
        HONOUR_ROWS + side * HONOURS + ((honours >> 32) & 0xFF),
        HONOUR_ROWS + side * HONOURS + (honours >> 48),
    )


@inlined
def turn_rows(trick: Trick, view: View, kind: int) -> tuple[int, ...]:
    """The goal and the trumps' lengths again, as they bear on this kind of turn."""
    return (
        OWN_GOAL_ROWS + kind * 2 * _GOALS + _goal(trick),
        TRUMP_LENGTH_ROWS + kind * LENGTHS + either(trick.trumps != 0, view.lengths & 0xFFFF, 0),
    )


@inlined
def played_rows(trick: Trick, view: View, played: Played, place: int, kind: int) -> tuple[int, ...]:
    """Who is winning and with what, who after us could top it, and the lengths in the suit led."""
    lane = lane_of(played.led)
    group = kind * _ROLES + _role(trick, lane)
    rank = either((played.best & played.led) != 0, min(_cards_above(played.best), 6), 7)
    threats = 0
    for later in range(place + 1, 4):
        threats = 2 * threats + ((trick.hands[later] & played.led & above(played.best)) != 0)
    return (
        PLAYED_ROWS + group * _PLAYED_STATES + (rank * 3 + played.winner) * 4 + threats,
        LED_LENGTH_ROWS + group * LENGTHS + ((view.lengths >> lane) & 0xFFFF),
    )


@inlined
def card_rows(
    trick: Trick, view: View, played: Played, place: int, kind: int, card: int
) -> tuple[int, ...]:
    """The card's suit, the higher cards in each hand, and its standing in hand and trick."""
    lane, hand = lane_of(card), trick.hands[place]
    group = kind * _ROLES + _role(trick, lane)
    higher, lower = above(card) & ~played.cards, suit_of(card) & (card - 1) & ~played.cards
    winners = hand & suit_of(card) & cards_beating(played.best, trick.trumps) if place else 0
    next_run = hand & lower & ~(hand >> 1)
    first, second, third, fourth = trick.hands
    rivals = 27 * (trick.declarer + _up_to_two(fourth & higher)) + 9 * _up_to_two(third & higher)
    rivals += 3 * _up_to_two(second & higher) + _up_to_two(first & higher)
    rivals = rivals * 4 + 2 * ((card & winners) != 0) + (next_run == 0)
    standing = (min(_cards_above(card), 7) * 3 + played.winner) * 8
    standing += 4 * ((next_run & winners) == 0) + 2 * ((hand & (card >> 1)) != 0)
    standing += (trick.hands[place ^ 2] & lower) != 0
    return (
        OWN_LENGTH_ROWS + group * LENGTHS + ((view.lengths >> lane) & 0xFFFF),
        OWN_HONOUR_ROWS + group * HONOURS + ((view.honours >> lane) & 0xFF),
        RIVAL_ROWS + group * _RIVALS + rivals,
        STANDING_ROWS + group * _STANDINGS + standing,
    )


@inlined
def _up_to_two(cards: int) -> int:
    return min(count(cards), 2)


@inlined
def _goal(trick: Trick) -> int:
    return (trick.trumps != 0) * _GOALS + min(trick.left - trick.need, 5) * 8 + min(trick.need, 7)


@inlined
def _role(trick: Trick, lane: int) -> int:
    return (trick.trumps != 0) << (lane == 0)


@inlined
def _cards_above(card: int) -> int:
    return TOP_RANK - (lowest_index(card) & 15)
