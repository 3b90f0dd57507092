"""Weighing the tables of suit lengths, and drawing deals by those weights.

The four seats are gathered into four groups, some perhaps empty, and the groups into two sides.
A table is a pair of shapes for the first side with a pair for the second that completes each suit.
A column is one suit's lengths in the first three groups, as a number in base 14. A split is a way
to share a suit among the groups, up to cards that no condition tells apart.
"""

from typing import Any

import numpy as np

from tui_bridge.dealing.kernels.chance import fraction, some_of, weighted
from tui_bridge.support.compiled.jit import inlined, kernel, step
from tui_bridge.support.compiled.machine import count

BASE = 14

_TABLES = "Tuple((uint16[:, ::1], uint32[::1], uint16[:, ::1], uint32[::1]))"
_SPLITS = "Tuple((int64[:, ::1], int8[:, ::1], uint16[:, ::1], int64[:, ::1]))"
_WEIGHTS = "Tuple((float64[::1], float64[:, ::1], float64[::1], float64[::1]))"
_LIMITS = "Tuple((int64[::1], int64[::1], float64[::1]))"


@inlined
def _joint_shape(one: Any, m: int, other: Any, n: int) -> Any:
    """The shape of two groups together, or -1 if a suit would be too long."""
    shape = 0
    for suit in range(4):
        length = one[m, suit] + other[n, suit]
        if length >= BASE:
            return -1
        shape = shape * BASE + length
    return shape


@kernel("void(int8[:, ::1], int8[:, ::1], boolean[::1], uint32[::1])")
def count_pairs(one: Any, other: Any, allowed: Any, counts: Any) -> None:
    """Count the pairs of two groups' shapes by the shape that they make together."""
    for m in range(len(one)):
        for n in range(len(other)):
            shape = _joint_shape(one, m, other, n)
            if shape >= 0 and allowed[shape]:
                counts[shape] += 1


@kernel("void(int8[:, ::1], int8[:, ::1], boolean[::1], uint32[::1], int64, int64, uint16[:, ::1])")
def list_pairs(
    one: Any, other: Any, allowed: Any, places: Any, one_unit: int, other_unit: int, pairs: Any
) -> None:
    """Write each pair's part of the four columns, from the place kept for its joint shape on."""
    for m in range(len(one)):
        for n in range(len(other)):
            shape = _joint_shape(one, m, other, n)
            if shape >= 0 and allowed[shape]:
                for suit in range(4):
                    part = one[m, suit] * one_unit + other[n, suit] * other_unit
                    pairs[places[shape], suit] = part
                places[shape] += 1


@inlined
def _table_weight(columns: Any, firsts: Any, first: Any, seconds: Any, second: Any) -> Any:
    return (
        columns[0, firsts[first, 0] + seconds[second, 0]]
        * columns[1, firsts[first, 1] + seconds[second, 1]]
    ) * (
        columns[2, firsts[first, 2] + seconds[second, 2]]
        * columns[3, firsts[first, 3] + seconds[second, 3]]
    )


@kernel(f"void({_TABLES}, int64[:, ::1], {_WEIGHTS})")
def weigh(tables: Any, split_starts: Any, weights: Any) -> None:
    """Turn the splits' weights into running sums, and fill in the columns' and first pairs'."""
    firsts, leaves, seconds, second_starts = tables
    split_sums, columns, first_weights, first_sums = weights
    for suit in range(4):
        for column in range(columns.shape[1]):
            total = 0.0
            for split in range(split_starts[suit, column], split_starts[suit, column + 1]):
                total += split_sums[split]
                split_sums[split] = total
            columns[suit, column] = total
    so_far = 0.0
    for first in range(len(firsts)):
        total = 0.0
        for second in range(second_starts[leaves[first]], second_starts[leaves[first] + 1]):
            total += _table_weight(columns, firsts, np.uint64(first), seconds, np.uint64(second))
        so_far += total
        first_weights[first], first_sums[first] = total, so_far


@step
def _give_out(
    state: Any, spread: Any, chosen: Any, holdings: Any, alike: Any, seating: Any, hands: Any
) -> None:
    """Fill four hands: first each group gets its share of every kind of card, then each seat."""
    groups = spread[-4:]
    groups[:] = 0
    for suit in range(4):
        for kind in range(alike.shape[1]):
            left = alike[suit, kind]
            if not left:
                break
            for group in range(4):
                wanted = count(holdings[chosen[suit], group] & alike[suit, kind])
                taken = some_of(state, spread, left, wanted)
                groups[group] |= taken << (16 * suit + 2)
                left ^= taken
    for seat in range(4):
        group, size = seating[seat, 0], seating[seat, 1]
        hands[seat] = some_of(state, spread, groups[group], size)
        groups[group] ^= hands[seat]


@kernel(
    f"int64(uint64[::1], int64, {_TABLES}, {_SPLITS}, {_WEIGHTS}, {_LIMITS},"
    " int64[:, ::1], int64[:, ::1], int64[:, ::1])"
)
def draw(
    state: Any,
    tries: int,
    tables: Any,
    splits: Any,
    weights: Any,
    limits: Any,
    seating: Any,
    survey: Any,
    deals: Any,
) -> int:
    """Make so many tries and count the deals kept. `survey` gets the first tries' amounts."""
    firsts, leaves, seconds, second_starts = tables
    split_starts, amounts, holdings, alike = splits
    split_sums, columns, first_weights, first_sums = weights
    lows, highs, tilts = limits
    chosen, spread, kept = np.empty(4, np.int64), np.empty(56, np.int64), 0
    for attempt in range(tries):
        # 1. A table of lengths, by the weight of all the deals that have it.
        first = weighted(state, first_sums, 0, len(first_sums))
        mark, second = fraction(state) * first_weights[first], second_starts[leaves[first]]
        last, total = second_starts[leaves[first] + 1] - 1, 0.0
        while second < last:
            total += _table_weight(columns, firsts, np.uint64(first), seconds, np.uint64(second))
            if total > mark:
                break
            second += 1
        # 2. A split of each suit with those lengths, by weight.
        for suit in range(4):
            column = firsts[first, suit] + seconds[second, suit]
            start, end = split_starts[suit, column], split_starts[suit, column + 1]
            chosen[suit] = weighted(state, split_sums, start, end)
        # 3. Keep it if it is within the limits, with a chance that just cancels its tilt.
        favour, is_within = 0.0, True
        for n in range(len(tilts)):
            amount = 0
            for suit in range(4):
                amount += amounts[chosen[suit], n]
            is_within &= lows[n] <= amount <= highs[n]
            favour += tilts[n] * (amount - (lows[n] if tilts[n] > 0 else highs[n]))
            if attempt < len(survey):
                survey[attempt, n] = amount
        if is_within and (favour == 0 or fraction(state) < np.exp(-favour)):
            _give_out(state, spread, chosen, holdings, alike, seating, deals[kept])
            kept += 1
    return kept
