"""The glance at opening leads is near the solver, and the solver has the last word."""

import random

import numpy as np
import pytest

from tests.play.boards import board
from tui_bridge.game import BRIDGE, Card, Deal, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.glance import glance
from tui_bridge.play.habit import Option
from tui_bridge.play.race import LeadRace
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop


@pytest.mark.parametrize("strain", [Strain.NO_TRUMP, Strain.HEARTS, Strain.CLUBS])
def test_a_glance_is_within_a_trick_on_average(strain):
    chance, solver, errors = random.Random(3), Solver(), []
    for _ in range(12):
        deal = Deal.shuffled(BRIDGE, chance)
        values = solver.card_values(Position.start(deal, strain, Seat.EAST))
        (guessed,) = glance(np.array([[hand.bits for hand in deal.hands]]), strain)
        errors += [abs(guessed[card] - tricks) for card, tricks in values.items()]
    assert np.mean(errors) < 0.8


@pytest.mark.parametrize(
    ("hands", "dealer"),
    [
        ("N:- - - KQJT9.A32.432.32", "S"),
        ("N:KQJT9.A32.432.32 - - -", "W"),
        ("N:- KQJT9.A32.432.32 - -", "N"),
    ],
)
def test_a_glance_serves_either_side(hands, dealer):
    view = SeatView.of_problem(board(hands, dealer=dealer))
    assert Computer(layouts=1, threads=1)(view, Stop()) == Card.parse("SK")


def test_solved_layouts_overrule_a_wrong_forecast():
    favoured, better = Card.parse("SK"), Card.parse("H2")
    gains = np.subtract.outer(np.arange(14.0), np.arange(14.0))
    forecast = np.tile([[0, 0.05], [-0.05, 0]], (100, 1, 1))
    race = LeadRace([Option(favoured, 0), Option(better, 0)], gains, forecast)
    race.add(np.array([[4, 5]], np.int8))
    assert race.best == favoured
    race.add(np.tile(np.int8([4, 5]), (30, 1)))
    assert race.best == better
