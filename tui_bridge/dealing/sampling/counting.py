"""Counting exactly the hands of one holder, by combining the four suits."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb, prod

import numpy as np

from tui_bridge.dealing.language.terms import Term
from tui_bridge.dealing.sampling.holdings import (
    BASE,
    LENGTH,
    MEASURED,
    SHAPE_LENGTHS,
    Mask,
    Numbers,
)
from tui_bridge.dealing.sampling.logic import (
    AMOUNTS,
    FALSE,
    HCP,
    MEASURE_AXES,
    MEASURE_OF,
    SHAPE,
    facts_in,
    holds,
    rule_of,
)
from tui_bridge.dealing.sampling.region import Region
from tui_bridge.game import SUITS, Game
from tui_bridge.support.errors import LimitError

# Work is counted in cells of the tallies. This much takes a second or two.
_MOST_WORK, _WORK_OF_A_CASE = 15_000_000, 10_000


@dataclass(frozen=True, eq=False)
class Census:
    """How many hands a region has, and what those hands can be like."""

    hands: int
    shapes: Mask
    amounts: dict[int, Mask]
    """The values that occur, for points and for the other measures that the region speaks of."""

    def lengths(self, suit: int) -> tuple[int, int]:
        lengths = SHAPE_LENGTHS[suit, self.shapes]
        return int(lengths.min()), int(lengths.max())

    def range(self, axis: int) -> tuple[int, int]:
        amounts = AMOUNTS[axis][self.amounts[axis]] if axis in self.amounts else AMOUNTS[axis]
        return int(amounts[0]), int(amounts[-1])


@lru_cache(maxsize=256)
def region_of(term: Term, game: Game, size: int) -> Region:
    return Region.of(rule_of(term), game, size)


def share_of_hands(region: Region) -> float:
    return census_of(region).hands / comb(len(region.game.pack), region.size)


@lru_cache(maxsize=256)
def census_of(region: Region) -> Census:
    spoken_of = {HCP} | {fact.axis for fact in facts_in(region.rest)}
    axes = [axis for axis in MEASURE_AXES if axis in spoken_of or not region.box[axis].all()]
    hands, work, shapes = 0, 0, np.zeros_like(region.box[SHAPE])
    amounts = {axis: np.zeros_like(region.box[axis]) for axis in axes}
    for part in region.by_holdings() if region.rest is not FALSE else ():
        values, counts = _tally(part, axes)
        if (work := work + _WORK_OF_A_CASE + counts.size) > _MOST_WORK:
            raise LimitError("dealing.too_intricate")
        hands += int(counts.sum())
        shapes[values[SHAPE][counts.any(axis=0)]] = True
        for axis in axes:
            amounts[axis][values[axis][counts.any(axis=1)]] = True
    return Census(hands, shapes, amounts)


def _tally(region: Region, axes: list[int]) -> tuple[dict[int, Numbers], Numbers]:
    """The hands by strength (rows) and shape (columns), and the values that those stand for.

    A strength packs the measures into one number, so that the suits' strengths simply add up.
    """
    sizes = [len(AMOUNTS[axis]) for axis in axes]
    strength = np.ravel_multi_index([MEASURED[MEASURE_OF[axis]] for axis in axes], sizes)
    shapes = np.flatnonzero(region.box[SHAPE])
    suits = []
    for suit in SUITS:
        allowed = region.box[suit]
        strengths, row = np.unique(strength[allowed], return_inverse=True)
        by_length = np.zeros((len(strengths), BASE), np.int64)
        np.add.at(by_length, (row, LENGTH[allowed]), 1)
        suits.append((strengths, by_length.take(SHAPE_LENGTHS[suit, shapes], axis=1)))
    strengths, counts = suits[0]
    for other in suits[1:]:
        strengths, counts = _combined(strengths, counts, *other)
    values = {SHAPE: shapes}
    values |= dict(zip(axes, np.unravel_index(strengths[:, np.newaxis], sizes), strict=True))
    meets = holds(region.rest, values.__getitem__)
    return values, counts * meets * prod(region.box[axis][values[axis]] for axis in axes)


def _combined(
    strengths: Numbers, counts: Numbers, more_strengths: Numbers, more_counts: Numbers
) -> tuple[Numbers, Numbers]:
    sums, rows = np.unique(np.add.outer(more_strengths, strengths), return_inverse=True)
    together = np.zeros((len(sums), counts.shape[1]), np.int64)
    for shifted, more in zip(rows.reshape(len(more_strengths), -1), more_counts, strict=True):
        together[shifted] += counts * more
    return sums, together
