"""The score matrix, and the quality factor Qf with everyone present and with a pair absent."""

from dataclasses import dataclass
from statistics import harmonic_mean

import numpy as np
from numpy.typing import NDArray

from tui_bridge.movements.movement import Movement

Integers = NDArray[np.int64]
Matrix = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Balance:
    """Rows and columns of the matrices follow `pairs`."""

    pairs: tuple[int, ...]
    meetings: Matrix
    scores: Matrix
    sd: float
    qf: float
    qf_without: dict[int, float]

    @property
    def qf1_average(self) -> float:
        return harmonic_mean(list(self.qf_without.values()))

    @property
    def qf1_max(self) -> float:
        return max(self.qf_without.values())

    @property
    def best_absent(self) -> list[int]:
        """The pair numbers best left out when one pair does not turn up."""
        best = self.qf1_max
        return [pair for pair, qf in self.qf_without.items() if qf == best]

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater for the fairer of two movements."""
        return tuple(round(value, 9) for value in (self.qf, self.qf1_average, self.qf1_max))


def balance_of(movement: Movement) -> Balance:
    """The movement must be legal."""
    tables, count = table_rows(movement), len(movement.pairs)
    scores = score_matrix(tables, count)
    meetings = np.zeros_like(scores)
    np.add.at(meetings, (tables[:, 0], tables[:, 1]), 1)
    return Balance(
        pairs=movement.pairs,
        meetings=_plain(meetings + meetings.T),
        scores=_plain(scores),
        sd=float(_couples(scores).std()),
        qf=_quality(_couples(scores)),
        qf_without={
            pair: _quality(entries_without(tables, count, absent))
            for absent, pair in enumerate(movement.pairs)
        },
    )


def table_rows(movement: Movement) -> Integers:
    """North-South, East-West and the set of each meeting played, as indexes."""
    pair = {number: index for index, number in enumerate(movement.pairs)}
    board_set = {name: index for index, name in enumerate(movement.board_sets)}
    rows = [(pair[ns], pair[ew], board_set[name]) for ns, ew, name in movement.played.values()]
    return np.array(rows, np.int64).reshape(-1, 3)


def sides_of(tables: Integers, count: int) -> Integers:
    """For each set and pair: 1 for North-South, -1 for East-West, 0 if it does not play the set."""
    north_south, east_west, sets = tables.T
    sides = np.zeros((sets.max(initial=0) + 1, count), np.int64)
    sides[sets, north_south] = 1
    sides[sets, east_west] = -1
    return sides


def score_matrix(tables: Integers, count: int) -> Integers:
    north_south, east_west, sets = tables.T
    sides = sides_of(tables, count)
    scores = sides.T @ sides
    # The product gave opponents -1; they are due one less than the tables that play the set.
    playing = np.bincount(sets)[sets]
    np.add.at(scores, (north_south, east_west), playing)
    np.add.at(scores, (east_west, north_south), playing)
    np.fill_diagonal(scores, 0)
    return scores


def entries_without(tables: Integers, count: int, absent: int) -> Integers:
    """The other pairs' entries in the score matrix when one pair stays away."""
    scores = score_matrix(tables[(tables[:, :2] != absent).all(axis=1)], count)
    present = np.arange(count) != absent
    return _couples(scores[present][:, present])


def least_squares(entries: Integers) -> int:
    """The sum of squares if the entries' total were spread as evenly as whole numbers allow."""
    if not len(entries):
        return 0
    low, higher = divmod(int(entries.sum()), len(entries))
    return (len(entries) - higher) * low**2 + higher * (low + 1) ** 2


def _quality(entries: Integers) -> float:
    squares = int(entries @ entries)
    return 100 * least_squares(entries) / squares if squares else 100.0


def _couples(matrix: Integers) -> Integers:
    return matrix[np.triu_indices(len(matrix), 1)]


def _plain(matrix: Integers) -> Matrix:
    return tuple(map(tuple, matrix.tolist()))
