"""Small Howells that no circle of moving pairs can give."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from random import Random

from tui_bridge.movements.check import shared_sets
from tui_bridge.movements.cover import bit_set, disjoint_choice
from tui_bridge.movements.movement import Meeting, Movement, set_names
from tui_bridge.support.stop import Stop

Couple = tuple[int, ...]


def sharing_howell(pairs: int, rng: Random) -> Movement:
    """Four or six pairs cannot all meet without sharing boards; this shares the least."""
    options = list(_round_robins(pairs))
    rng.shuffle(options)
    return min(options, key=lambda movement: len(shared_sets(movement)))


def searched_howell(pairs: int, rounds: int, rng: Random, stop: Stop) -> Movement:
    """Draw the rounds at random until the sets can be laid across them. For ten pairs at most."""
    couples: list[Couple] = list(combinations(range(1, pairs + 1), 2))
    pairings = {
        bit_set(*map(couples.index, pairing)): pairing for pairing in _pairings(range(1, pairs + 1))
    }
    while True:
        stop.check()
        drawn = disjoint_choice([pairings] * rounds, rng) or []
        round_of = {couple: number for number, pairing in enumerate(drawn) for couple in pairing}
        across = {
            bits: pairing
            for bits, pairing in pairings.items()
            if len({round_of.get(couple) for couple in pairing} - {None}) == len(pairing)
        }
        needs = [{b: p for b, p in across.items() if c in p} for c in round_of if c[0] == 1]
        if drawn and (sets := disjoint_choice(needs, rng)):
            names = zip(set_names(rounds), sets, strict=True)
            name = {couple: name for name, pairing in names for couple in pairing}
            return seated([[Meeting(c[0], c[1], name[c]) for c in pairing] for pairing in drawn])


def _pairings(pairs: Sequence[int]) -> Iterator[list[Couple]]:
    if not pairs:
        yield []
    for other in pairs[1:]:
        for rest in _pairings([pair for pair in pairs[1:] if pair != other]):
            yield [(pairs[0], other), *rest]


def _round_robins(pairs: int) -> Iterator[Movement]:
    """The rounds of a round robin, with the sets laid out as the rounds of a renumbered one."""
    order, names, gaps = pairs - 1, set_names(pairs - 1), range(1, pairs // 2)
    rounds = [
        [(pairs, r + 1), *(((r + gap) % order + 1, (r - gap) % order + 1) for gap in gaps)]
        for r in range(order)
    ]
    round_of = {frozenset(couple): r for r, couples in enumerate(rounds) for couple in couples}
    for moving in permutations(range(1, pairs)):
        number = (0, *moving, pairs)
        yield Movement.of(
            [Meeting(a, b, names[round_of[frozenset((number[a], number[b]))]]) for a, b in couples]
            for couples in rounds
        )


def seated(rounds: list[list[Meeting]]) -> Movement:
    """Give tables of their own, and the highest numbers, to pairs that never meet one another."""
    pairs = Movement.of(rounds).pairs
    met = {frozenset(meeting.pairs) for tables in rounds for meeting in tables}
    stationary: list[int] = []
    for pair in pairs:
        if not any(frozenset((pair, other)) in met for other in stationary):
            stationary.append(pair)
    order = [*stationary, *(pair for pair in pairs if pair not in stationary)]

    def in_order(tables: list[Meeting]) -> list[Meeting]:
        hosts = [m.switched() if m.east_west in stationary else m for m in tables]
        return sorted(hosts, key=lambda meeting: order.index(meeting.north_south))

    numbers = {pair: len(pairs) - index for index, pair in enumerate(order)}
    return Movement.of(map(in_order, rounds)).renamed(numbers)
