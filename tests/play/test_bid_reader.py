"""A preferans defender takes declarer's hand to fit the contract."""

import random
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from tui_bridge.game import PREFERANS, Card, Contract, Deal, Hand, Problem, Seat, Suit
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import discards_of, every_layout, shuffled_layouts
from tui_bridge.play.reading.bid_reader import BidReader
from tui_bridge.play.sample import endless_layouts
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

N, E, _, W = Seat
DEAL = Deal.parse("N:AKQ87.AK8.A9. J9.QJ7.KJ8.AJ - T.T9.QT7.KQT9", PREFERANS)


def after(problem, cards, chance):
    position = problem.opening()
    for _ in range(cards):
        position = position.play(chance.choice(list(position.legal_cards())))
    return position


def declared(contract, deal=DEAL):
    return Problem(deal, contract=Contract.parse(contract), declarer=N, leader=E)


def drawn(view, count, seed=0):
    return np.array(
        list(islice(endless_layouts(view, np.random.default_rng(seed), Stop(), reads=True), count))
    )


@pytest.mark.parametrize("contract", ["6S", "7H", "8S"])
def test_the_contract_makes_in_most_read_layouts_and_in_few_random_ones(contract):
    problem, solver = declared(contract), Solver()
    view = SeatView.of(problem.opening(), problem, W)

    def made(rows):
        return np.mean([solver.reaches(view.position(r), problem.contract.level) for r in rows])

    assert made(drawn(view, 64)) > 0.6
    assert made(shuffled_layouts(view, 64, np.random.default_rng(0))) < 0.35


def test_declarer_hardly_ever_lays_away_a_trump_or_an_ace():
    problem = declared("6S")
    view = SeatView.of(problem.opening(), problem)
    silly = PREFERANS.pack.suit(Suit.SPADES) | Hand.parse(".A.A.A")
    assert np.mean(discards_of(view, drawn(view, 200)) & silly.bits > 0) < 0.03


def test_any_contract_on_any_cards_has_layouts_that_fit_the_play_and_the_talon():
    chance = random.Random(4)
    for seed in range(40):
        deal = Deal.shuffled(PREFERANS, chance)
        contract = f"{chance.randint(6, 10)}{chance.choice(['S', 'H', 'D', 'C', 'NT'])}"
        twelve = PREFERANS.pack - deal[E] - deal[W]
        problem = declared(contract, deal).with_talon(talon := chance.sample(list(twelve), 2))
        problem = problem.with_open_whist() if seed % 3 == 0 else problem
        position = after(problem, chance.randrange(28), chance)
        view = SeatView.of(position, problem, W)
        rows = BidReader(view).bid_layouts(8, np.random.default_rng(seed))
        assert (rows == BidReader(view).bid_layouts(8, np.random.default_rng(seed))).all()
        for row in rows:
            layout = replace(problem, deal=view.position(row).deal)
            assert SeatView.of(layout.opening().play_all(position.played), layout, W) == view
            assert not layout.deal[E] & Hand.of(talon)


def test_layouts_are_drawn_as_often_as_they_are_weighed():
    problem = declared("7S")
    position = problem.opening().play_all(map(Card.parse, ["CA", "C9", "S7", "SA", "S9", "ST"]))
    view = SeatView.of(position, problem, E)
    reader, rows = BidReader(view), np.vstack(list(every_layout(view)))
    weights, sample = (
        np.exp(reader.bidding_logs(rows)),
        reader.bid_layouts(3000, np.random.default_rng(1)),
    )
    for card in view.unseen_cards:
        for seat in (N, W):
            weighed = np.average(rows[:, seat] >> card & 1, weights=weights)
            assert np.mean(sample[:, seat] >> card & 1) == pytest.approx(weighed, abs=0.06)
