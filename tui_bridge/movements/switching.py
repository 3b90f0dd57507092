"""The search for arrow switches, cut into runs that do not depend on one another."""

from collections.abc import Sequence
from itertools import accumulate, chain, compress
from math import sqrt
from typing import NamedTuple

import numpy as np

from tui_bridge.movements.balance import (
    entries_without,
    least_squares,
    score_matrix,
    sides_of,
    table_rows,
)
from tui_bridge.movements.movement import Movement, Place
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.stop import Stop

KERNELS = "tui_bridge.movements.kernels.entry"
Group = Sequence[Place]
"""Tables that are switched together or not at all."""

_HOT, _COLD = 10.0, 1.0


class Found(NamedTuple):
    """Less is better for both costs."""

    added_squares: int
    absence_cost: float
    places: frozenset[Place]


class Switchboard:
    """A legal movement in the arrays that the kernels take."""

    def __init__(self, movement: Movement, groups: Sequence[Group], stop: Stop | None) -> None:
        self._kernels = load_kernels(KERNELS, stop)
        self._groups = groups
        tables, count = table_rows(movement), len(movement.pairs)
        self._sides = sides_of(tables, count).astype(np.int32)
        self._scores = score_matrix(tables, count).astype(np.int32)
        north_south, east_west, sets = tables.T
        opponents = np.full(self._sides.shape, -1, np.int64)
        opponents[sets, north_south], opponents[sets, east_west] = east_west, north_south
        row = {place: index for index, place in enumerate(movement.played)}
        least = [least_squares(entries_without(tables, count, pair)) for pair in range(count)]
        self._field = (
            tables[[row[place] for group in groups for place in group]],
            np.array([0, *accumulate(map(len, groups))], np.int64),
            opponents,
            np.array(least, np.int64),
        )
        # What a typical switch costs grows with the tables that play a set and that it moves.
        group_size = sum(map(len, groups)) / len(groups)
        self._scale = group_size * sqrt(len(tables) / len(self._sides))

    def every_choice(self, free: int, others: int, stop: Stop) -> Found:
        """Try all for the first `free` groups, with the rest switched by the bits of `others`."""
        bits = [((others << free) >> group) & 1 for group in range(len(self._groups))]
        return self._run("try_every_choice", bits, free, stop.address)

    def anneal(self, sweeps: int, seed: int, stop: Stop) -> Found:
        count = len(self._groups)
        schedule = sweeps * count, _HOT * self._scale, _COLD * self._scale
        return self._run("anneal", [0] * count, schedule, seed, stop.address)

    def _run(self, kernel: str, start: list[int], *arguments: object) -> Found:
        chosen = np.array(start, np.uint8)
        seating = self._sides.copy(), self._scores.copy(), chosen
        squares, absence = getattr(self._kernels, kernel)(self._field, seating, *arguments)
        places = frozenset(chain.from_iterable(compress(self._groups, chosen)))
        return Found(squares, round(absence, 9), places)
