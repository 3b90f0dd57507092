"""The computer sees only its own seat, and plays as a good player would."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tests.deals import shortened
from tests.play.boards import after, board, in_contract, view_of
from tui_bridge.game import BRIDGE, PREFERANS, SEATS, Card, Deal, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.layouts import shuffled_layouts
from tui_bridge.play.player import Seated, play_out
from tui_bridge.play.scoring import Scoring, gains
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop, Stopped

QUICK = Computer(layouts=8, threads=1)
STRIP = "DK D6 D3 DA SK S3 S5 S4 S2 S7 SA D4"


@pytest.mark.parametrize("cards", [0, 1, 7, 10, 14, 17, 21, 24])
def test_exchanging_unseen_cards_never_changes_the_card(cards):
    chance = random.Random(cards)
    problem = board(Deal.shuffled(BRIDGE, chance), "1H P 2H AP")
    position = after(problem)
    for _ in range(cards):
        position = position.play(chance.choice(list(position.legal_cards())))
    view = SeatView.of(position, problem)
    chosen = {Seated(QUICK).card(position, Stop(), problem)}
    for row in shuffled_layouts(view, 2, np.random.default_rng(cards)):
        other = replace(problem, deal=view.position(row).deal)
        assert other.deal != problem.deal
        there = other.opening().play_all(position.played)
        chosen.add(Seated(replace(QUICK, threads=2)).card(there, Stop(), other))
    assert len(chosen) == 1


@pytest.mark.parametrize(("west", "lead"), [("KQJT9.A32.432.32", "SK"), ("QJT98.A32.432.32", "SQ")])
def test_it_leads_the_top_of_a_sequence(west, lead):
    problem = board(f"N:- - - {west}")
    assert QUICK(SeatView.of_problem(problem), Stop()) == Card.parse(lead)


@pytest.mark.parametrize(
    ("east", "west"),
    [("4.JT84.98543.Q85", "73.975.KQT2.9732"), ("4.JT84.98543.985", "73.975.KQT2.Q732")],
)
def test_declarer_strips_the_hand_and_exits_rather_than_guess(east, west):
    problem = in_contract(f"N:AJ965.AK6.76.A64 {east} KQT82.Q32.AJ.KJT {west}", "6S")
    players = dict.fromkeys(SEATS, Seated(Computer(threads=1)))
    *_, end = play_out(after(problem, STRIP), players, Stop(), problem)
    leads = [str(trick.turns[0].card.suit) for trick in end.tricks[3:]]
    before_exit = leads[: leads.index("D")]
    assert before_exit.count("H") == 3
    assert "C" not in before_exit
    assert end.tricks_won == 12


def test_imps_put_the_contract_before_an_overtrick():
    declarer, defender = view_of(board(), "H3"), view_of(board())
    teams, pairs = gains(declarer, Scoring.IMPS), gains(declarer, Scoring.MATCHPOINTS)
    assert teams[9][8] == 10 * teams[10][9] > 0
    assert pairs[9][8] == pairs[10][9] > 0
    assert gains(defender, Scoring.IMPS)[9][8] == -teams[9][8]


def test_throwing_a_winner_away_is_blamed_and_an_equal_card_is_not():
    view = view_of(board(), "H3 H2 HJ HA D2 D5 DK D7 D3 D8 DA D6 DQ S2 D9 DT S6 S5 SK S3 S4 ST")
    assert QUICK.judge(view, Card.parse("SA"), Stop()).blame == 0
    view = view_of(board(), "H3 H2 HJ HA D2 D5 DK D7 D3 D8 DA D6 SA S2")
    choice, blame, error = replace(QUICK, layouts=32).judge(view, Card.parse("SK"), Stop())
    assert choice == Card.parse("S4")
    assert blame > error


@pytest.mark.parametrize("strain", [Strain.SPADES, Strain.NO_TRUMP, Strain.MISERE])
def test_with_open_cards_it_loses_nothing(strain):
    chance, solver = random.Random(strain), Solver()
    deal = shortened(Deal.shuffled(PREFERANS, chance), 7, chance)
    start = Position.start(deal, strain, Seat.WEST, Seat.NORTH)
    *_, end = play_out(start, dict.fromkeys(SEATS, Seated(QUICK, SEATS)), Stop())
    assert end.tricks_won == solver.tricks(start)


def test_it_stops():
    stop = Stop()
    stop.set()
    with pytest.raises(Stopped):
        Computer()(view_of(board()), stop)
