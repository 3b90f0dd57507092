"""The computer in every seat of a contract, a misère and an all-pass deal."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tui_bridge.analysis.playing_on import on_the_table
from tui_bridge.game import MISERE, PREFERANS, Card, Contract, Deal, Problem, Seat
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.seat_view import SeatView
from tui_bridge.game.talon_leads import TalonLeads
from tui_bridge.play.claim import rule_on_claim
from tui_bridge.play.computer import Computer
from tui_bridge.play.habit import options
from tui_bridge.play.layouts import shuffled_layouts
from tui_bridge.play.player import Seated
from tui_bridge.play.scoring import Scoring, gains
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

N, E, _, W = Seat
DEAL = Deal.parse("N:AKQ87.AK8.A9. J9.QJ7.KJ8.AJ - T.T9.QT7.KQT9", PREFERANS)


def declared(contract, deal=DEAL, leader=N):
    return Problem(deal, contract=Contract.parse(contract), declarer=N, leader=leader)


def of_kind(kind, deal, chance):
    leader = chance.choice(deal.seats)
    if kind == "all-pass":
        talon = TalonLeads(tuple(chance.sample(list(PREFERANS.pack - deal.cards), 2)))
        return Problem(deal).as_all_pass(leader, talon)
    if kind == "misere":
        return Problem(deal, contract=MISERE, declarer=N, leader=leader)
    return on_the_table(declared("6H", deal, leader), USUAL_RULES, kind == "open")


def exchanged(problem, view, seed):
    """With the cards that the seat cannot see dealt anew, the discard or the talon too."""
    (row,) = shuffled_layouts(view, 1, np.random.default_rng(seed))
    deal, turned = view.position(row).deal, view.talon_leads.cards
    rest = [card for card in PREFERANS.pack - deal.cards if card not in turned]
    return replace(problem, deal=deal, talon_leads=TalonLeads((*turned, *rest) if turned else ()))


@pytest.mark.parametrize("kind", ["closed", "open", "misere", "all-pass"])
def test_exchanging_unseen_cards_never_changes_a_card(kind):
    chance, seated = random.Random(kind), Seated(Computer(layouts=4, threads=1))
    other_hands = other_discards = 0
    for cards in (0, 1, 2, 4, 9, 10, 14, 17):
        problem = of_kind(kind, Deal.shuffled(PREFERANS, chance), chance)
        position = problem.opening()
        for _ in range(cards):
            position = position.play(chance.choice(list(position.legal_cards())))
        other = exchanged(problem, SeatView.of(position, problem), cards)
        elsewhere = other.opening().play_all(position.played)
        assert seated.card(elsewhere, Stop(), other) == seated.card(position, Stop(), problem)
        other_hands += other.deal != problem.deal
        other_discards += other.deal.cards != problem.deal.cards
    assert other_hands >= 4 and other_discards >= 3


@pytest.mark.parametrize("contract, sure, down", [("6S", 6, 5), ("9H", 9, 8), ("misere", 0, 1)])
def test_it_plays_for_the_score_and_the_defence_against_it(contract, sure, down):
    problem = declared(contract)
    ours, theirs = (
        gains(SeatView.of(problem.opening(), problem, seat), Scoring.IMPS) for seat in (N, E)
    )
    another = abs(ours[sure + 1][sure] if sure else ours[2][1])
    assert ours[sure][down] > 1.5 * another > 0
    assert theirs[sure][down] == -ours[sure][down]


def test_declarer_draws_trumps_from_the_top():
    problem = declared("8S")
    assert Seated(Computer(threads=1)).card(problem.opening(), Stop(), problem) == Card.parse("SA")


@pytest.mark.parametrize(
    "contract, leader, cards, natural",
    [
        ("8S", E, "", "CA"),  # A winner, as partner is next to play.
        ("8S", N, "SA S9 ST SK SJ D7", "HA"),  # The trumps that are left are kept.
        ("misere", W, "HT", "H8"),
        ("misere", N, "", "S7"),
    ],
)
def test_the_natural_card_follows_the_maxims(contract, leader, cards, natural):
    problem = declared(contract, leader=leader)
    position = problem.opening().play_all(map(Card.parse, cards.split()))
    found = [option.card for option in options(SeatView.of(position, problem), Stop())]
    assert found[0] == Card.parse(natural)
    assert position.to_play is N or found[-1].suit is problem.contract.strain.trump


def test_a_ten_is_played_open_unless_it_is_whisted():
    assert on_the_table(declared("10S"), USUAL_RULES).is_open_whist
    assert not on_the_table(declared("10S"), HouseRules(ten="whisted")).is_open_whist
    assert not on_the_table(declared("9S"), USUAL_RULES).is_open_whist


def test_a_claim_shares_the_tricks_left_among_all_three():
    problem = declared("8S")
    position = problem.opening().play_all(map(Card.parse, ["SA", "S9", "ST"]))
    ruling = rule_on_claim(position, 7, Solver(), Stop(), problem)
    assert ruling.holds and len(ruling.winners) == 9 and ruling.winners.count(N) == 6
