"""What each opening lead is worth at a glance, with all four hands open and no search.

A network sums some rows of weights for each suit: who holds which places in it, and the lengths.
Its layers then let each suit see the others. `tests.fitting.leads` fits it to solved deals.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import SUITS, Strain

WEIGHTS_FILE = Path(__file__).with_name("glance.npz")
PLACES, LAYERS = 13, 3
OF_SUIT, OF_DEAL = PLACES, PLACES + 1
OUTPUTS = PLACES + 2
"""For each suit: one for each place, one for all its cards, and one for every card of the deal."""
NOBODY, _OWNERS, _LENGTHS, _TOP = 4, 5, 8, 5
_CARDS = 16 * np.arange(len(SUITS))[:, None] + np.arange(14, 1, -1)

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]


def glance(hands: Numbers, strain: Strain) -> Floats:
    """Declarer's tricks after each lead (a column by the card's number) in each whole deal.

    A row of `hands` is clockwise from declarer. Only the leader's cards' columns mean anything.
    """
    weights, (facts, _) = _weights(), facts_of(owners_of(hands), np.full(len(hands), strain))
    units = np.zeros((*facts.shape[1:], weights["rows"].shape[1]), np.float32)
    for fact in facts:
        units += weights["rows"][fact]
    units = np.maximum(units, 0)
    for n in range(LAYERS):
        # A product for each deal is too small for numpy to start threads of its own.
        others = units.sum(axis=1, keepdims=True) @ weights[f"across{n}"] + weights[f"bias{n}"]
        units += np.maximum(units @ weights[f"within{n}"] + others, 0)
    tricks = np.zeros((len(hands), 64), np.float32)
    tricks[:, _CARDS] = tricks_of(units @ weights["outputs"]) + PLACES / 2
    return tricks


def tricks_of(outputs: Floats) -> Floats:
    """By deal, suit and place: how many more than half of the tricks."""
    of_deal = outputs[:, :, OF_DEAL].sum(axis=1)[:, None, None]
    tricks: Floats = outputs[:, :, :PLACES] + outputs[:, :, OF_SUIT, None] + of_deal
    return tricks


def cards_in_order(hands: Numbers) -> Numbers:
    """By deal, suit and place: the cards from the top, and then those that nobody holds."""
    is_out = ~hands.sum(axis=1)[:, None, None] >> _CARDS & 1
    return np.take_along_axis(_CARDS[None], np.argsort(is_out, kind="stable"), axis=2)


def owners_of(hands: Numbers) -> Numbers:
    cards = cards_in_order(hands)
    held = ((NOBODY - seat) * (hands[:, seat, None, None] >> cards & 1) for seat in range(4))
    return NOBODY - sum(held, np.zeros_like(cards))


def facts_of(owners: Numbers, strains: Numbers) -> tuple[NDArray[np.int16], int]:
    """The numbers of the rows, by fact, deal and suit; and how many rows there are."""
    is_trump = strains[:, None] == np.arange(len(SUITS))
    role = np.where(strains[:, None] == Strain.NO_TRUMP, 2, is_trump)
    facts, rows = [], 0
    for fact, kinds in _facts(owners, role):
        facts.append((rows + fact).astype(np.int16))
        rows += kinds
    return np.array(facts), rows


def _facts(owners: Numbers, role: Numbers) -> Iterator[tuple[Numbers, int]]:
    """Each with the number of its values. A role is side suit, trumps or no trump."""
    holds = [owners == seat for seat in range(4)]
    lengths = [np.minimum(held.sum(axis=2), _LENGTHS - 1) for held in holds]
    size = holds[0].sum(axis=(1, 2))[:, None]
    yield 3 * size + role, 3 * (PLACES + 1)
    for place in range(PLACES):
        yield 3 * owners[:, :, place] + role, 3 * _OWNERS
    for first, count in ((0, 4), (2, 3), (4, 3)):
        yield owners[:, :, first : first + count] @ _OWNERS ** np.arange(count), _OWNERS**count
    for held, length in zip(holds, lengths, strict=True):
        top = held[:, :, :_TOP] @ (1 << np.arange(_TOP))
        yield _LENGTHS * top + length, _LENGTHS << _TOP
        yield 3 * length + role, 3 * _LENGTHS
    for one, other in combinations(lengths, 2):
        yield 3 * (_LENGTHS * one + other) + role, 3 * _LENGTHS**2


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: array.astype(np.float32) for name, array in stored.items()}
