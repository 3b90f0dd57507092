"""Two searches over groups of tables that switch together: every choice, and annealing.

Group g is `tables[starts[g]:starts[g + 1]]`. Both searches begin with the groups in `chosen`
switched, and leave in it the choice with the least sum of squares and then the least absence cost.
"""

import math

import numpy as np

from tui_bridge.movements.kernels.matrix import Array, absence_cost, switch, switch_cost
from tui_bridge.support.compiled.jit import inlined, kernel, step, stop_is_set

Field = tuple[Array, Array, Array, Array]
"""What stays: `tables`, `starts`, `opponents` by set, and `least` squares by absentee."""
Seating = tuple[Array, Array, Array]
"""What a switch changes: `sides`, `scores` and `chosen`."""
Schedule = tuple[int, float, float]
"""So many turns, from hot to cold."""

_FIELD = "Tuple((i8[:, ::1], i8[::1], i8[:, ::1], i8[::1]))"
_SEATING = "Tuple((i4[:, ::1], i4[:, ::1], u1[::1]))"
_POLL_MASK = 1023
_SAME_COST = 1e-11
_REMEMBERED = 1 << 12


@inlined
def _switch_group(tables: Array, starts: Array, group: int, sides: Array, scores: Array) -> int:
    cost = 0
    for table in range(starts[group], starts[group + 1]):
        cost += switch(tables, table, sides, scores)
    return cost


@step
def _switch_chosen(tables: Array, starts: Array, chosen: Array, sides: Array, scores: Array) -> int:
    cost = 0
    for group in range(len(chosen)):
        if chosen[group]:
            cost += _switch_group(tables, starts, group, sides, scores)
    return cost


@step
def _copy(source: Array, target: Array) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@inlined
def _scrambled(number: int) -> int:
    """The finaliser of SplitMix64, less its sign bit: a counter through it is a random stream."""
    word = np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64((word ^ (word >> np.uint64(31))) >> np.uint64(1))  # type: ignore[return-value]


@kernel(f"Tuple((i8, f8))({_FIELD}, {_SEATING}, i8, i8)")
def try_every_choice(field: Field, seating: Seating, free: int, stop: int) -> tuple[int, float]:
    """Run through the first `free` groups in Gray code, where each step is one switch."""
    tables, starts, opponents, least = field
    sides, scores, chosen = seating
    work, now = np.empty_like(scores), chosen.copy()
    squares = best = _switch_chosen(tables, starts, chosen, sides, scores)
    best_absence = absence_cost(opponents, sides, scores, least, work)
    for turn in range(1, 1 << free):
        if (turn & _POLL_MASK) == 0 and stop_is_set(stop):
            break
        group = 0
        while not ((turn >> group) & 1):
            group += 1
        # Every other turn is the first group's, and the later ones do not mind which way it lies.
        if group == 0 and starts[1] == 1 and squares + switch_cost(tables, 0, sides, scores) > best:
            continue
        squares += _switch_group(tables, starts, group, sides, scores)
        now[group] ^= 1
        if squares <= best:
            absence = absence_cost(opponents, sides, scores, least, work)
            if squares < best or absence < best_absence - _SAME_COST:
                best, best_absence = squares, absence
                _copy(now, chosen)
    return best, best_absence


@kernel(f"Tuple((i8, f8))({_FIELD}, {_SEATING}, Tuple((i8, f8, f8)), i8, i8)")
def anneal(
    field: Field, seating: Seating, schedule: Schedule, seed: int, stop: int
) -> tuple[int, float]:
    """Try each group in turn, and keep a bad switch the less often the colder it has become."""
    tables, starts, opponents, least = field
    sides, scores, chosen = seating
    turns, hot, cold = schedule
    work, now, seen = np.empty_like(scores), chosen.copy(), np.zeros(_REMEMBERED, np.int64)
    squares = best = _switch_chosen(tables, starts, chosen, sides, scores)
    best_absence = absence_cost(opponents, sides, scores, least, work)
    heat, cooling = hot, (cold / hot) ** (1 / turns)
    stream, signature, group = _scrambled(seed) >> 1, 0, 0
    for turn in range(turns):
        if (turn & _POLL_MASK) == 0 and stop_is_set(stop):
            break
        heat *= cooling
        group = group + 1 if group + 1 < len(now) else 0
        # 1. Decide. A lone table can be priced without being switched.
        allowed = -heat * math.log((_scrambled(stream + turn) + 1.0) / 2.0**63)
        is_lone = starts[group + 1] - starts[group] == 1
        if is_lone and switch_cost(tables, starts[group], sides, scores) > allowed:
            continue
        cost = _switch_group(tables, starts, group, sides, scores)
        if cost > allowed:
            _switch_group(tables, starts, group, sides, scores)
            continue
        squares += cost
        now[group] ^= 1
        signature ^= _scrambled(group)
        # 2. Keep the best. Absences are dear to rate, so a choice met lately is not rated again.
        if squares > best or (squares == best and seen[signature % _REMEMBERED] == signature):
            continue
        seen[signature % _REMEMBERED] = signature
        absence = absence_cost(opponents, sides, scores, least, work)
        if squares < best or absence < best_absence - _SAME_COST:
            best, best_absence = squares, absence
            _copy(now, chosen)
    return best, best_absence
