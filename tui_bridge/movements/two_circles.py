"""The Howell with one round more than tables, for an even number of tables.

The pairs go round two circles, as many in each as there are tables. One couple lies within each
circle and the rest across them. The last set and the last round stand outside the rotation.
"""

from itertools import product
from random import Random

from tui_bridge.movements.cover import bit_set, disjoint_choice
from tui_bridge.movements.irregular import Couple, seated
from tui_bridge.movements.movement import Meeting, Movement, set_names
from tui_bridge.support.stop import Stop


def two_circle_howell(size: int, rng: Random, stop: Stop) -> Movement:
    while True:
        stop.check()
        mixed: list[Couple] = [(0, size + gap) for gap in rng.sample(range(size), size - 1)]
        within: list[Couple] = [(low, low + rng.randrange(1, size // 2)) for low in (0, size)]
        in_last_round, on_last_set, *across = mixed
        first_set = _seat_all(size, within, across, in_last_round, rng, on_own_sets=False)
        if first_set is None:
            continue
        in_last_round = first_set[-1][0]
        moving = [couple for couple, _ in first_set[:-1]]
        first_round = _seat_all(size, moving[:2], moving[2:], on_last_set, rng, on_own_sets=True)
        if first_round is not None:
            return _developed(size, first_round, in_last_round)


def _turned(size: int, couple: Couple, steps: int) -> Couple:
    return tuple(pair // size * size + (pair + steps) % size for pair in couple)


def _seat_all(
    size: int,
    within: list[Couple],
    across: list[Couple],
    outsider: Couple,
    rng: Random,
    *,
    on_own_sets: bool,
) -> list[tuple[Couple, int]] | None:
    """Turn each couple so that every pair is seated once. A couple's steps are also its set."""

    def bits(couple: Couple, step: int) -> int:
        has_set = on_own_sets and couple != outsider
        return bit_set(*_turned(size, couple, step)) | has_set << 2 * size + step

    # Both circles have the same sum, which ties the steps of the two couples within them.
    low, high = within
    lead = sum(high) - sum(low) + sum(second - first for first, second in [*across, outsider])
    needs: list[dict[int, tuple[int, ...]]] = [
        {
            bits(low, one) | bits(high, other): (one, other)
            for one, other in product(range(size), repeat=2)
            if (lead + 2 * (other - one)) % size == 0 and not bits(low, one) & bits(high, other)
        }
    ]
    for couple in [*across, outsider]:
        needs.append({bits(couple, step): (step,) for step in range(size)})
    chosen = disjoint_choice(needs, rng)
    if chosen is None:
        return None
    steps = zip([*within, *across, outsider], (s for some in chosen for s in some), strict=True)
    return [(_turned(size, couple, step), step) for couple, step in steps]


def _developed(size: int, first_round: list[tuple[Couple, int]], in_last_round: Couple) -> Movement:
    *names, last_set = set_names(size + 1)
    *moving, (on_last_set, _) = first_round

    def meeting(couple: Couple, steps: int, name: str) -> Meeting:
        first, second = _turned(size, couple, steps)
        return Meeting(first + 1, second + 1, name)

    rounds = [
        [meeting(couple, number, names[(step + number) % size]) for couple, step in moving]
        + [meeting(on_last_set, number, last_set)]
        for number in range(size)
    ]
    return seated([*rounds, [meeting(in_last_round, step, names[step]) for step in range(size)]])
