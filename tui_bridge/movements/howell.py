"""Full and reduced Howells by starter and adder, and Worger's extra round.

With r rounds, r pairs move and the rest are stationary. The starter says who meets whom on the
first set, and the adder in which round. Adding a step to pairs, set and round gives all the rest.
"""

from random import Random

from tui_bridge.movements.circle import addition_table, fair_half
from tui_bridge.movements.cover import bit_set, disjoint_choice
from tui_bridge.movements.irregular import searched_howell, sharing_howell
from tui_bridge.movements.movement import Meeting, Movement, Place, set_names
from tui_bridge.movements.two_circles import two_circle_howell
from tui_bridge.support.stop import Stop

MOST_PAIRS_THAT_SHARE = 6
_TRIES_A_HALF = 200
_WITHOUT_STARTER = {(8, 6), (10, 8)}

Addition = list[list[int]]
Seating = tuple[int, ...]
"""The moving pairs at a table: two, or one that meets a stationary pair."""


def howell(pairs: int, rounds: int, rng: Random, stop: Stop) -> Movement:
    """For an even number of pairs. The highest numbers are stationary, the last at table 1."""
    is_full = rounds == pairs - 1
    if is_full and pairs <= MOST_PAIRS_THAT_SHARE:
        return sharing_howell(pairs, rng)
    if (pairs, rounds) in _WITHOUT_STARTER:
        return searched_howell(pairs, rounds, rng, stop)
    if rounds % 2 and rounds == pairs // 2 + 1:
        # A starter's one couple would need the very step that its adder leaves out.
        return two_circle_howell(pairs // 2, rng, stop)
    plus = addition_table(rounds, balanced=is_full)
    while True:
        half = fair_half(rounds, rng) if is_full else None
        for _ in range(_TRIES_A_HALF):
            stop.check()
            starter = _starter(plus, rounds - pairs // 2, half, rng)
            if starter and (adder := _adder(plus, starter, rng)):
                return _developed(plus, starter, adder, pairs)


def with_extra_round(movement: Movement, rng: Random, stop: Stop) -> Movement:
    """Every pair meets one opponent again, and plays a new set at one of their two meetings."""
    last, *others = _rematches(movement, rng, stop)
    names = set_names(len(movement.board_sets) + 1)
    movement = movement.renamed({}, dict(zip(movement.board_sets, names, strict=False)))
    extra = {place: movement[place] for place in others}
    extra[last] = movement[last]._replace(board_set=names[-1])
    changed = movement.with_meetings({p: movement[p]._replace(board_set=names[-1]) for p in others})
    in_order = sorted(extra, key=lambda place: place.table)
    return Movement.of([*changed.rounds, [extra[place] for place in in_order]])


def _starter(
    plus: Addition, couples: int, half: frozenset[int] | None, rng: Random
) -> list[Seating] | None:
    """Couples with distinct gaps, so that nobody meets twice; each has one pair in `half`."""
    order = len(plus)
    gaps = [gap for gap in range(1, order) if gap < plus[gap].index(0)]
    needs = [
        {
            bit_set(pair, other): (other, pair) if half and other in half else (pair, other)
            for pair, other in enumerate(plus[gap])
            if half is None or (pair in half) != (other in half)
        }
        for gap in rng.sample(gaps, couples)
    ]
    chosen = disjoint_choice(needs, rng)
    if chosen is None:
        return None
    return [*((pair,) for pair in sorted(set(range(order)).difference(*chosen))), *chosen]


def _adder(plus: Addition, starter: list[Seating], rng: Random) -> list[int] | None:
    """A different set for each table, such that the first round seats every pair once."""
    order = len(plus)
    needs = [
        {bit_set(order + step, *(plus[step][p] for p in seating)): step for step in range(order)}
        for seating in starter
    ]
    return disjoint_choice(needs, rng)


def _developed(plus: Addition, starter: list[Seating], adder: list[int], pairs: int) -> Movement:
    order, names = len(plus), set_names(len(plus))
    # Table 1 starts with the first set, and the sets lie in order along the tables.
    back = plus[adder[0]].index(0)
    tables = sorted(range(len(starter)), key=lambda table: plus[back][adder[table]])

    def meeting(table: int, number: int) -> Meeting:
        step = plus[number][plus[back][adder[table]]]
        moving = [plus[step][pair] + 1 for pair in starter[table]]
        north_south = moving[0] if len(moving) == 2 else pairs - table
        return Meeting(north_south, moving[-1], names[step])

    return Movement.of([meeting(table, number) for table in tables] for number in range(order))


def _rematches(movement: Movement, rng: Random, stop: Stop) -> list[Place]:
    """Meetings that seat every pair once; all but the first lie in different rounds and sets."""
    count, sets = len(movement.pairs), movement.board_sets
    may_share = count <= MOST_PAIRS_THAT_SHARE
    places = list(movement.played)

    def bits(place: Place) -> int:
        board_set = sets.index(movement[place].board_set)
        apart = () if may_share else (count + place.round, 2 * count + board_set)
        return bit_set(*movement[place].pairs, *apart)

    while True:
        stop.check()
        # The stationary pair leads, so that it keeps its table in the extra round.
        leaders = [count, *rng.sample(range(1, count), count // 2 - 1)]
        needs = [{bits(p): p for p in places if pair in movement[p].pairs} for pair in leaders]
        needs[0] = {bit_set(*movement[p].pairs): p for p in needs[0].values()}
        if chosen := disjoint_choice(needs, rng):
            return chosen
