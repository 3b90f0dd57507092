"""A claim must hold however the unseen cards lie."""

import random

import pytest

from tui_bridge.game import BRIDGE, PREFERANS, Deal, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.claim import rule_on_claim
from tui_bridge.play.layouts import every_layout
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop


@pytest.mark.parametrize("deal", ["N:AQ... 43... 65... K2...", "N:AQ... K2... 65... 43..."])
def test_a_finesse_cannot_be_claimed_whether_or_not_it_works(deal):
    position = Position.start(Deal.parse(deal), Strain.NO_TRUMP, Seat.SOUTH, Seat.SOUTH)
    assert not rule_on_claim(position, 2, Solver(), Stop()).holds
    assert rule_on_claim(position, 1, Solver(), Stop())[:3] == (True, 6, True)


@pytest.mark.parametrize(
    ("game", "strain"),
    [(BRIDGE, Strain.HEARTS), (PREFERANS, Strain.CLUBS), (PREFERANS, Strain.MISERE)],
)
def test_the_worst_layout_bounds_what_any_seat_may_claim(game, strain):
    chance, solver = random.Random(5), Solver()
    for _ in range(12):
        deal = Deal.shuffled(game, chance)
        position = Position.start(deal, strain, deal.seats[0], chance.choice(deal.seats))
        while position.tricks_left > 3 or (position.trick and chance.random() < 0.5):
            position = position.play(chance.choice(list(position.legal_cards())))
        view, step = SeatView.of(position), -1 if strain is Strain.MISERE else 1
        results = [
            view.tricks_for(view.seat, solver.tricks(view.position(row)))
            for rows in every_layout(view)
            for row in rows
        ]
        worst = sorted(results)[::step][0]
        assert not rule_on_claim(position, worst + step, solver, Stop()).holds
        sure = worst - step * view.can_plan * view.tricks_left  # A plan may need a guess.
        assert rule_on_claim(position, sure, solver, Stop()).holds
