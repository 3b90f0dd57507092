"""The work that a few deals take. A worse order or a lost cut gives right answers, only slowly."""

import random

import pytest

from tests.solver.test_spreads import misere_spread
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Position, Seat, Strain
from tui_bridge.solver import Solver, Spread

TOLERANCE = 0.1
"""A change that moves a count by more sets the new count here, and its commit says why."""


def nodes_for_tables(game, strains, deals):
    chance, solver = random.Random(15), Solver()
    for _ in range(deals):
        deal = Deal.shuffled(game, chance)
        for strain in strains:
            for leader in deal.seats:
                solver.tricks(Position.start(deal, strain, leader, Seat.NORTH))
    return solver.nodes


@pytest.mark.parametrize(
    ("game", "strains", "deals", "nodes"),
    [
        pytest.param(BRIDGE, BRIDGE.strains, 10, 2_419_598, id="bridge"),
        pytest.param(PREFERANS, BRIDGE.strains, 20, 247_222, id="preferans"),
        pytest.param(PREFERANS, [Strain.MISERE], 20, 555_832, id="misere"),
    ],
)
def test_tables_take_the_nodes_that_they_did(game, strains, deals, nodes):
    assert nodes_for_tables(game, strains, deals) == pytest.approx(nodes, rel=TOLERANCE)


def test_the_layouts_of_a_misere_take_the_nodes_that_they_did():
    chance, solver = random.Random(15), Solver()
    for _ in range(5):
        solver.spread_tricks(misere_spread(chance, 9))
    assert solver.nodes == pytest.approx(859_381, rel=TOLERANCE)


def test_the_layouts_of_a_bridge_deal_take_the_nodes_that_they_did():
    chance, solver = random.Random(15), Solver()
    for _ in range(3):
        opening = Position.start(Deal.shuffled(BRIDGE, chance), Strain.SPADES, Seat.WEST)
        hidden = opening.hands[Seat.EAST] | opening.hands[Seat.WEST]
        solver.spread_tricks(Spread(opening, Seat.EAST, Seat.WEST, hidden))
    assert solver.nodes == pytest.approx(21_376_351, rel=TOLERANCE)


def test_the_least_memory_that_a_user_can_set_still_holds_a_useful_table():
    opening = Position.start(Deal.shuffled(BRIDGE, random.Random(2)), Strain.NO_TRUMP, Seat.NORTH)
    small, ample = Solver(memory_mb=1), Solver()
    assert small.card_values(opening) == ample.card_values(opening)
    assert small.nodes < 2 * ample.nodes
