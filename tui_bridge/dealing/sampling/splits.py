"""The ways to share one suit among four groups of seats.

Ranks that no condition tells apart are of one kind, and a split says only how many of each kind a
group gets. That leaves thousands of splits out of 67 million.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing.sampling.holdings import BASE, HOLDINGS, LENGTH, RANKS, Mask, Numbers
from tui_bridge.support.errors import LimitError

_MOST_COMBINATIONS = 20_000_000
_FACTORIALS = np.array([factorial(n) for n in range(BASE)])


@dataclass(frozen=True, eq=False)
class Splits:
    """Every split of a suit, in order of column."""

    kinds: list[int]
    """The ranks of each kind, as a holding."""
    holdings: NDArray[np.uint16]
    """By split and group: a holding with the right number of each kind."""
    ways: Numbers
    """How many real splits each stands for."""
    columns: Numbers
    """The first three groups' lengths, in base 14."""


def splits_of(suit: int, allowed: Sequence[Mask], measured: Sequence[Numbers]) -> Splits:
    """Share the holding `suit` among groups that each allow only some holdings."""
    kinds = _kinds(suit, [*allowed, *measured])
    is_model = HOLDINGS & ~suit == 0
    for kind in kinds:
        # The model of a holding has the lowest ranks of each kind.
        missing = kind & ~HOLDINGS
        is_model &= (missing == 0) | (HOLDINGS & kind < missing & -missing)
    holdings = _shared(suit, kinds, [HOLDINGS[is_model & mask] for mask in allowed])
    columns = sum(LENGTH[holdings[:, group]] * BASE ** (2 - group) for group in range(3))
    order = np.argsort(np.asarray(columns, np.uint16), kind="stable")
    holdings = holdings[order]
    orderings = np.prod([_FACTORIALS[LENGTH[HOLDINGS & kind]] for kind in kinds], axis=0)
    ways = orderings[suit] // prod(orderings[holding] for holding in holdings.T)
    return Splits(kinds, holdings.astype(np.uint16), np.asarray(ways), np.take(columns, order))


def _kinds(suit: int, tables: Sequence[Mask | Numbers]) -> list[int]:
    """Group the ranks so that swapping two of a kind changes none of the tables."""
    inside, kinds = HOLDINGS[HOLDINGS & ~suit == 0], list[int]()
    for rank in (1 << bit for bit in range(RANKS) if suit >> bit & 1):
        for n, kind in enumerate(kinds):
            both = rank | kind & -kind
            with_one = inside[inside & both == rank]
            if all(np.array_equal(table[with_one], table[with_one ^ both]) for table in tables):
                kinds[n] |= rank
                break
        else:
            kinds.append(rank)
    return kinds


def _shared(suit: int, kinds: list[int], options: list[Numbers]) -> Numbers:
    """Every choice of one option for each group that uses up the suit.

    Counts by kind are packed into fields of a word, each under a guard bit that a borrow clears.
    """
    packed, guards, shift = np.zeros(len(HOLDINGS), np.int32), 0, 0
    for kind in kinds:
        packed |= LENGTH[HOLDINGS & kind] << shift
        shift += kind.bit_count().bit_length() + 1
        guards |= 1 << shift - 1
    *earlier, last = sorted(range(len(options)), key=lambda group: len(options[group]))
    left, chosen = packed[[suit]] | guards, np.zeros((1, len(options)), np.int64)
    for group in earlier:
        if len(left) * len(options[group]) > _MOST_COMBINATIONS:
            raise LimitError("dealing.too_intricate")
        after = left[:, np.newaxis] - packed[options[group]]
        rows, picks = np.nonzero(after & guards == guards)
        left, chosen = after[rows, picks], chosen[rows]
        chosen[:, group] = options[group][picks]
    fits = np.isin(left ^ guards, packed[options[last]])
    by_count = options[last][np.argsort(packed[options[last]])]
    chosen = chosen[fits]
    chosen[:, last] = by_count[np.searchsorted(packed[by_count], left[fits] ^ guards)]
    return chosen
