"""Solving a shape's layouts by blocks gives what solving each alone does."""

import random

import numpy as np
import pytest

from tests.minimax import plain_tricks, random_ending
from tui_bridge.game import BRIDGE, PREFERANS, SUITS, Hand, Position, Strain
from tui_bridge.solver import Solver, Spread


def layout_of(spread, index):
    share = Hand(sum(spread.holdings(suit)[index[suit]].bits for suit in SUITS))
    position, deal = spread.position, spread.position.deal
    for seat, cards in ((spread.first, share), (spread.second, spread.hidden - share)):
        deal = deal.with_hand(seat, deal[seat] - spread.hidden | cards)
    opening = Position.start(deal, position.strain, position.opening_leader, position.declarer)
    return opening.play_all(position.played)


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS], ids=str)
def test_blocks_equal_single_solves(game):
    chance, solver = random.Random(1), Solver()
    for _ in range(80):
        position = random_ending(chance, game, 6, chance.randrange(6))
        first, second = chance.sample(position.deal.seats, 2)
        held = position.hands[first] | position.hands[second]
        spread = Spread(position, first, second, Hand.of(c for c in held if chance.random() < 0.9))
        wanted = np.random.default_rng(1).random(spread.shape) < 0.9
        results = solver.spread_tricks(spread, wanted=wanted)
        solver.clear()
        for index in np.ndindex(spread.shape):
            alone = solver.tricks(layout_of(spread, index)) if wanted[index] else -1
            assert results[index] == alone, (spread, index)


def misere_spread(chance, size, played=0):
    """The defenders' cards of a random misère."""
    deal = random_ending(chance, PREFERANS, size).deal
    declarer, first, second = chance.sample(deal.seats, 3)
    position = Position.start(deal, Strain.MISERE, chance.choice(deal.seats), declarer)
    for _ in range(played):
        position = position.play(chance.choice(list(position.legal_cards())))
    return Spread(position, first, second, position.hands[first] | position.hands[second])


def test_a_miseres_layouts_have_their_minimax_values():
    chance, warm, tiny = random.Random(2), Solver(), Solver(memory_mb=0)
    for _ in range(30):
        spread = misere_spread(chance, 5)
        results = warm.spread_tricks(spread)
        assert (tiny.spread_tricks(spread) == results).all(), spread
        index = tuple(map(chance.randrange, spread.shape))
        assert results[index] == plain_tricks(layout_of(spread, index)), (spread, index)


def test_every_layout_of_a_short_misere_has_its_minimax_value():
    chance, solver = random.Random(4), Solver()
    for _ in range(150):
        spread = misere_spread(chance, 4, chance.randrange(3))
        results = solver.spread_tricks(spread)
        for index in np.ndindex(spread.shape):
            assert results[index] == plain_tricks(layout_of(spread, index)), (spread, index)


def test_long_miseres_give_what_single_solves_do():
    chance, solver, single = random.Random(3), Solver(), Solver()
    for _ in range(60):
        spread = misere_spread(chance, chance.randint(6, 9), chance.randrange(4))
        results = solver.spread_tricks(spread)
        for _ in range(25):
            index = tuple(map(chance.randrange, spread.shape))
            assert results[index] == single.tricks(layout_of(spread, index)), (spread, index)
