"""Movements for the tests, and the measures worked out the slow way from their definitions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

from tui_bridge.movements.make import lay_out
from tui_bridge.movements.notation import read_movement
from tui_bridge.support.errors import MalformedError
from tui_bridge.support.stop import Stop

MITCHELL = """\
1-4 A  2-5 B  3-6 C
1-6 B  2-4 C  3-5 A
1-5 C  2-6 A  3-4 B
"""


def laid_out(pairs, rounds, seed=0):
    return lay_out(pairs, rounds, Random(seed), Stop())


def scrambled(pairs, rounds, seed=0):
    movement, rng = laid_out(pairs, rounds, seed), Random(seed)
    return movement.switched([place for place in movement.played if rng.random() < 0.5])


def last(results):
    return list(results)[-1]


def tables_by_set(movement, absent=None):
    sets = {}
    for tables in movement.rounds:
        for north_south, east_west, name in tables:
            if not {0, absent} & {north_south, east_west}:
                sets.setdefault(name, []).append((north_south, east_west))
    return sets


def slow_entries(movement, absent=None):
    entries = dict.fromkeys(combinations([p for p in movement.pairs if p != absent], 2), 0)
    for tables in tables_by_set(movement, absent).values():
        seats = {pair: (table, side) for table in tables for side, pair in enumerate(table)}
        for first, second in combinations(sorted(seats), 2):
            if seats[first][0] == seats[second][0]:
                entries[first, second] += len(tables) - 1
            else:
                entries[first, second] += 1 if seats[first][1] == seats[second][1] else -1
    return entries


def slow_qf(movement, absent=None):
    entries = list(slow_entries(movement, absent).values())
    even = [(sum(entries) + index) // len(entries) for index in range(len(entries))]
    squares = sum(entry**2 for entry in entries)
    return Fraction(100 * sum(entry**2 for entry in even), squares) if squares else 100


def slow_qf1_average(movement):
    return len(movement.pairs) / sum(Fraction(1) / slow_qf(movement, p) for p in movement.pairs)


def slow_shares(movement, strength):
    won, top = Counter(), Counter()
    for tables in tables_by_set(movement).values():
        for (ns, ew), (other_ns, other_ew) in permutations(tables, 2):
            lead = strength[ns] - strength[ew] - strength[other_ns] + strength[other_ew]
            points = (lead >= 0) + (lead > 0)
            won.update({ns: points, ew: 2 - points})
            top.update({ns: 2, ew: 2})
    return {pair: Fraction(won[pair], top[pair]) for pair in movement.pairs}


def parse_movement(text, file=None):
    """A legal movement, or an error that names the first fault."""
    reading = read_movement(text, file)
    if reading.faults:
        raise MalformedError(reading.faults[0])
    return reading.movement
