"""The chance that an expert plays each card, from the facts of `facts.py`."""

from typing import Any, NamedTuple

import numpy as np

from tui_bridge.play.kernels import facts as told
from tui_bridge.play.kernels.facts import FIRST_FACT, LENGTH, NEXT_ROW, ROOM
from tui_bridge.play.kernels.moment import Board, Moment, legal_cards, playing_hand, suit_cards
from tui_bridge.support.compiled.jit import step, summing
from tui_bridge.support.compiled.machine import lowest_index

FIRST_UNITS, SECOND_UNITS = 192, 96


class Network(NamedTuple):
    rows: Any
    middle: Any
    middle_bias: Any
    outputs: Any
    """A row for each output."""
    output_bias: Any


NETWORK = "Tuple((f4[:, ::1], f4[:, ::1], f4[::1], f4[:, ::1], f4[::1]))"
"""A `Network` in a kernel's signature."""


class Sums(NamedTuple):
    """Room to rate the cards of one turn in many layouts."""

    open: Any
    """By suit: the first layer's sum over the open facts."""
    first_closed_row: int
    facts: Any
    first: Any
    second: Any
    active: Any
    chances: Any
    """By card."""


@step
def sums_at(network: Network, board: Board, moment: Moment) -> Sums:
    facts, by_suit = np.zeros(ROOM, np.int32), np.zeros((4, FIRST_UNITS), np.float32)
    for suit in range(4):
        told.begin(facts, 0)
        told.open_facts(facts, board, moment, suit)
        _add_rows(by_suit[suit], network.rows, facts)
    first, second = np.zeros(FIRST_UNITS, np.float32), np.zeros(SECOND_UNITS, np.float32)
    active, chances = np.zeros(FIRST_UNITS + 1, np.uint64), np.zeros(64, np.float32)
    return Sums(by_suit, int(facts[NEXT_ROW]), facts, first, second, active, chances)


@summing
def rate_cards(network: Network, board: Board, moment: Moment, closed: int, sums: Sums) -> None:
    """Leave in `sums.chances` the chance of each legal card."""
    legal, hand = legal_cards(moment, closed), playing_hand(moment, closed)
    total = np.float32(0)
    for suit in range(4):
        cards = legal & suit_cards(suit)
        if cards:
            told.begin(sums.facts, sums.first_closed_row)
            told.closed_facts(sums.facts, board, moment, suit, closed)
            _think(network, sums, suit)
        while cards:
            card = lowest_index(cards)
            rating = _rating(network, sums.second, told.outputs_of(board, moment, hand, card))
            sums.chances[card] = np.exp(max(min(rating, np.float32(60)), np.float32(-60)))
            total += sums.chances[card]
            cards &= cards - 1
    while legal:
        sums.chances[lowest_index(legal)] /= total
        legal &= legal - 1


@summing
def _add_rows(units: Any, rows: Any, facts: Any) -> None:
    for place in range(facts[LENGTH]):
        row = np.uint64(facts[FIRST_FACT + place])
        for unit in range(len(units)):
            units[unit] += rows[row, unit]


@summing
def _think(network: Network, sums: Sums, suit: int) -> None:
    first, second, middle, active = sums.first, sums.second, network.middle, sums.active
    for unit in range(len(first)):
        first[unit] = sums.open[suit, unit]
    _add_rows(first, network.rows, sums.facts)
    # Few units are above zero. Listing them without a jump is quicker than testing each.
    used = np.uint64(0)
    for unit in range(len(first)):
        active[used] = unit
        used += np.uint64(first[unit] > 0)
    for unit in range(len(second)):
        second[unit] = network.middle_bias[unit]
    for place in range(used):
        row, strength = active[place], first[active[place]]
        for unit in range(len(second)):
            second[unit] += strength * middle[row, unit]


@summing
def _rating(network: Network, units: Any, outputs: tuple[int, ...]) -> Any:
    rating = np.float32(0)
    for output in outputs:
        rating += network.output_bias[output]
        for unit in range(len(units)):
            rating += max(units[unit], np.float32(0)) * network.outputs[np.uint64(output), unit]
    return rating
