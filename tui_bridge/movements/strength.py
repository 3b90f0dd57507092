"""Trials of a movement with pairs of known strength: Bussemaker's test, and two strong pairs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from tui_bridge.movements.balance import Integers, table_rows
from tui_bridge.movements.movement import Movement
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

MOST_PAIRS_IN_EVERY_ORDER = 9
SAMPLE_SIZE = 20_000
_CELLS_A_BATCH = 1_000_000

Strengths = NDArray[np.int8]
"""A row for each pair and a column for each trial."""
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Bussemaker:
    places: tuple[tuple[float, ...], ...]
    """`places[k][p]`: how often, in percent, the k-th strongest pair finishes p-th, from 0."""
    qd: float
    orders: int
    error: float | None
    """Half the 95% confidence interval of a sampled Qd; None when every order was tried."""


@dataclass(frozen=True)
class StrongPairs:
    percentages: dict[tuple[int, int], dict[int, float]]
    """For each two strong pairs, what each ordinary pair scores."""
    mean: float
    lowest: float
    highest: float
    sd: float


def bussemaker(movement: Movement, seed: int = 0, stop: Stop | None = None) -> Bussemaker:
    tables, count = table_rows(movement), len(movement.pairs)
    is_exact = count <= MOST_PAIRS_IN_EVERY_ORDER
    orders = _every_order(count) if is_exact else _sampled_orders(count, seed)
    places, hits = np.zeros((count, count)), []
    for strengths in _batches(orders):
        ahead, level = _standings(_percentages(tables, strengths, stop))
        ranks = count - 1 - strengths.astype(np.int64)
        places += _places_taken(ranks, ahead, level)
        hits.append((((ahead <= ranks) & (ranks < ahead + level)) / level).mean(axis=0))
    trials = 100 * np.concatenate(hits)
    return Bussemaker(
        places=tuple(map(tuple, np.abs(100 * places / len(trials)).round(9).tolist())),
        qd=float(trials.mean()),
        orders=len(trials),
        error=None if is_exact else Z_95 * float(trials.std()) / sqrt(len(trials)),
    )


def strong_pairs(movement: Movement, stop: Stop | None = None) -> StrongPairs | None:
    """None when two strong pairs would leave no ordinary one."""
    pairs = movement.pairs
    if len(pairs) < 3:
        return None
    couples = list(combinations(pairs, 2))
    strong = np.array([[pair in couple for couple in couples] for pair in pairs])
    scores = _percentages(table_rows(movement), strong.astype(np.int8), stop)
    ordinary = scores[~strong]
    return StrongPairs(
        percentages={
            couple: {pair: s for pair, s in zip(pairs, row, strict=True) if pair not in couple}
            for couple, row in zip(couples, scores.T.tolist(), strict=True)
        },
        mean=float(ordinary.mean()),
        lowest=float(ordinary.min()),
        highest=float(ordinary.max()),
        sd=float(ordinary.std()),
    )


def _every_order(count: int) -> Strengths:
    orders = np.zeros((1, 1), np.int8)
    for strength in range(1, count):
        orders = np.hstack([np.insert(orders, at, strength, axis=0) for at in range(strength + 1)])
    return orders


def _sampled_orders(count: int, seed: int) -> Strengths:
    orders = np.repeat(np.arange(count, dtype=np.int8)[:, None], SAMPLE_SIZE, axis=1)
    return np.random.default_rng(seed).permuted(orders, axis=0)


def _batches(orders: Strengths) -> Iterator[Strengths]:
    size = _CELLS_A_BATCH // len(orders) ** 2
    for first in range(0, orders.shape[1], size):
        yield np.ascontiguousarray(orders[:, first : first + size])


def _percentages(tables: Integers, strengths: Strengths, stop: Stop | None) -> Floats:
    """Each pair's matchpoints as a share of those open to it, so that a sit-out costs nothing."""
    net = np.zeros(strengths.shape, np.int16)
    comparisons = np.zeros(len(strengths), np.int64)
    for board_set in np.unique(tables[:, 2]):
        if stop:
            stop.check()
        north_south, east_west, _ = tables[tables[:, 2] == board_set].T
        results = strengths[north_south] - strengths[east_west]
        beats = results[:, None] > results[None, :]
        won_less_lost = beats.sum(axis=1, dtype=np.int8) - beats.sum(axis=0, dtype=np.int8)
        net[north_south] += won_less_lost
        net[east_west] -= won_less_lost
        comparisons[np.concatenate([north_south, east_west])] += len(results) - 1
    # Equal fractions divide to the same float, so ties stay ties.
    return 50 + 50 * (net / np.maximum(comparisons, 1)[:, None])


def _standings(scores: Floats) -> tuple[Integers, Integers]:
    """How many pairs finish ahead of each pair, and how many level with it, itself included."""
    beats = scores[:, None] > scores[None, :]
    ahead = beats.sum(axis=0, dtype=np.int8).astype(np.int64)
    return ahead, len(scores) - ahead - beats.sum(axis=1, dtype=np.int8)


def _places_taken(ranks: Integers, ahead: Integers, level: Integers) -> Floats:
    """A tied pair's share starts at the first of the tied places and ends after the last."""
    count = len(ranks)
    first, share, size = (
        (ranks * (count + 1) + ahead).ravel(),
        1 / level.ravel(),
        count * (count + 1),
    )
    steps = np.bincount(first, share, size) - np.bincount(first + level.ravel(), share, size)
    return steps.reshape(count, count + 1).cumsum(axis=1, dtype=np.float64)[:, :count]
