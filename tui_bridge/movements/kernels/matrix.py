"""Keeping the score matrix in step with arrow switches.

`tables[t]` is two pairs and a set. `sides[set, pair]` is 1, -1 or 0, as in `balance.sides_of`.
A switch leaves the matrix's total alone, so the least sum of squares is the best Qf.
"""

from typing import Any

from tui_bridge.support.compiled.jit import inlined, step

Array = Any


@inlined
def switch_cost(tables: Array, table: int, sides: Array, scores: Array) -> int:
    """How much a switch at a table would add to the sum of squares."""
    first, second, board_set = tables[table, 0], tables[table, 1], tables[table, 2]
    lean = playing = 0
    for other in range(len(scores)):
        side = sides[board_set, other]
        lean += side * (scores[first, other] - scores[second, other])
        playing += side * side
    # The loop took in the two pairs' own entry, which a switch does not change.
    lean = sides[board_set, first] * lean + 2 * scores[first, second]
    return int(8 * (playing - 2) - 4 * lean)


@inlined
def switch(tables: Array, table: int, sides: Array, scores: Array) -> int:
    """Switch a table, and return what that added to the sum of squares."""
    first, second, board_set = tables[table, 0], tables[table, 1], tables[table, 2]
    was, cost = sides[board_set, first], 0
    sides[board_set, first] = sides[board_set, second] = 0
    for other in range(len(scores)):
        change = 2 * was * sides[board_set, other]
        with_first, with_second = scores[first, other] - change, scores[second, other] + change
        scores[first, other] = scores[other, first] = with_first
        scores[second, other] = scores[other, second] = with_second
        cost += change * (with_second - with_first - change)
    sides[board_set, first], sides[board_set, second] = -was, was
    return 2 * cost


@step
def absence_cost(opponents: Array, sides: Array, scores: Array, least: Array, work: Array) -> float:
    """The sum of 100 / Qf over the choice of absent pair: less is a better harmonic mean."""
    count, cost = len(scores), 0.0
    for absent in range(count):
        _changes_without(absent, opponents, sides, work)
        squares = 0
        for pair in range(count):
            for other in range(pair):
                if pair != absent and other != absent:
                    entry = scores[pair, other] + work[pair, other] + work[other, pair]
                    squares += entry * entry
        cost += squares / least[absent] if least[absent] else 1.0
    return cost


@inlined
def _changes_without(absent: int, opponents: Array, sides: Array, changes: Array) -> None:
    """What an absence does to the entries; a couple's change is split over its two cells."""
    count = len(changes)
    for pair in range(count):
        for other in range(count):
            changes[pair, other] = 0
    for board_set in range(len(sides)):
        idle = opponents[board_set, absent]
        if idle < 0:
            continue
        for pair in range(count):
            # The idle pair is compared with nobody, and every meeting counts for one table less.
            changes[idle, pair] -= sides[board_set, idle] * sides[board_set, pair]
            if opponents[board_set, pair] > pair:
                changes[pair, opponents[board_set, pair]] -= 1
