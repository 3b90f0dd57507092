"""Solving a shape's layouts by blocks gives what solving each alone does."""

import random

import numpy as np
import pytest

from tests.minimax import random_ending
from tui_bridge.game import BRIDGE, PREFERANS, SUITS, Hand, Position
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
