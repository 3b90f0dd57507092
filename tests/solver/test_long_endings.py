"""Bridge endings that are long enough for deferred discards, counted losers and sorted suits."""

import random
from dataclasses import replace

import numba
import numpy as np
import pytest

from tests.minimax import plain_tricks, random_ending
from tests.solver.test_against_minimax import proof_of, shuffled_below
from tui_bridge.game import BRIDGE, SEATS, SUITS, Card, Deal, Hand, Position, Seat, Strain
from tui_bridge.solver import Solver


@numba.njit("int64(int64[:], int64, int8[:, :], int64, int64, int64, int64, int64, int64)")
def every_line(cards, trump, known, held, seat, played, led, best, winner):
    """North-South's tricks, with no pruning. `held` has a bit for each of `cards`, seat by seat."""
    if played == 4:
        if held and known[winner, held] < 0:
            known[winner, held] = every_line(cards, trump, known, held, winner, 0, -1, -1, -1)
        return 1 - winner % 2 + (known[winner, held] if held else 0)
    size, follows, result = len(cards) // 4, False, 99 if seat % 2 else -1
    for n in range(seat * size, (seat + 1) * size):
        follows |= held >> n & 1 == 1 and cards[n] >> 4 == led
    for n in range(seat * size, (seat + 1) * size):
        card, suit = cards[n], cards[n] >> 4
        if held >> n & 1 and (suit == led or not follows):
            wins = not played or (card > best if suit == best >> 4 else suit == trump)
            trick = led if played else suit, card if wins else best, seat if wins else winner
            after = held ^ (1 << n), (seat + 1) % 4, played + 1
            tricks = every_line(cards, trump, known, *after, *trick)
            result = min(result, tricks) if seat % 2 else max(result, tricks)
    return result


def compiled_minimax(position):
    cards = np.array([card for hand in position.hands for card in hand])
    known = np.full((4, 1 << len(cards)), -1, np.int8)
    start = (1 << len(cards)) - 1, int(position.to_play), 0, -1, -1, -1
    return every_line(cards, int(position.strain), known, *start)


def lopsided_ending(chance, size):
    """One side has most of the top cards, so that it often needs every trick or all but one."""
    cards = sorted(
        chance.sample(list(BRIDGE.pack), 4 * size), key=lambda c: chance.gauss(c.rank, 5)
    )
    weak, strong = (
        chance.sample(half, 2 * size) for half in (cards[: 2 * size], cards[2 * size :])
    )
    hands = map(Hand.of, (strong[:size], weak[:size], strong[size:], weak[size:]))
    strain = chance.choice((*BRIDGE.strains, Strain.NO_TRUMP, Strain.NO_TRUMP))
    deal = Deal.of(dict(zip(SEATS, hands, strict=True)))
    return Position.start(deal, strain, chance.choice(SEATS))


def test_the_compiled_minimax_is_the_plain_one():
    chance = random.Random(1)
    for position in (random_ending(chance, BRIDGE, 3) for _ in range(50)):
        assert compiled_minimax(position) == plain_tricks(position)


@pytest.mark.parametrize(("size", "number"), [(3, 6000), (4, 6000), (5, 1200), (6, 50)])
def test_an_ending_has_its_minimax_value(size, number):
    chance, solver = random.Random(size), Solver()
    for n in range(number):
        position = lopsided_ending(chance, size) if n % 3 else random_ending(chance, BRIDGE, size)
        assert solver.tricks(position) == compiled_minimax(position), position


def test_a_proof_serves_with_the_side_suits_renamed():
    chance, solver, fresh, nodes = random.Random(8), Solver(), Solver(), [0, 0]
    for _ in range(60):
        position = Position.start(lopsided_ending(chance, 11).deal, Strain.SPADES, Seat.WEST)
        names = [SUITS[0], *SUITS[2:], SUITS[1]]
        hands = [Hand.of(Card.of(names[c.suit], c.rank) for c in hand) for hand in position.hands]
        deal = replace(position.deal, hands=tuple(hands))
        other = Position.start(deal, position.strain, position.to_play)
        for target in (result := fresh.tricks(position), result + 1):
            solver.clear()
            for number, asked in enumerate((position, other)):
                before = solver.nodes
                answer, floors = proof_of(solver, asked, target)
                nodes[number] += solver.nodes - before
                assert answer == (target == result)
                assert fresh.reaches(shuffled_below(asked, floors, chance), target) == answer
    assert nodes[1] < 0.8 * nodes[0]
