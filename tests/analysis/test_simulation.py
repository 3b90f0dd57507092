import random
from statistics import fmean

import pytest

from tui_bridge.analysis.simulation.comparison import Comparison, Tally, mean_of
from tui_bridge.analysis.simulation.contracts import parse_contracts
from tui_bridge.analysis.simulation.frequencies import count_hands
from tui_bridge.analysis.simulation.question import SimulationQuestion, opening
from tui_bridge.analysis.simulation.solving import simulate
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions, Mix, deal_boards
from tui_bridge.game import Hand, Seat
from tui_bridge.solver import Solver
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped

PREFERANS = "absent: S; N: 5+ spades 12+"


def ask(line, contracts):
    return SimulationQuestion.of_contracts(
        Mix.of(Conditions.from_line(line)), parse_contracts(contracts)
    )


def last(question, boards, threads=1):
    return list(simulate(question, boards, 1, Runner(threads, 16)))[-1]


def test_contracts_are_read_with_their_declarers():
    read = parse_contracts("3nt, 4S S 4H:N 5dx by east;3N misere")
    assert [f"{contract} {seat}" for contract, seat in read] == [
        *("3NT None", "4S S", "4H N", "5DX E", "3NT None", "misere None"),
    ]
    for line, text in [
        ("", "4Q"),
        ("", ""),
        ("", "8S"),
        (PREFERANS, "6S:S"),
        (PREFERANS, "6S 6H:W"),
    ]:
        with pytest.raises(BridgeError):
            ask(line, text)


def test_means_are_those_of_the_boards_solved_one_by_one():
    question, solver = ask(PREFERANS, "6S 8S misere"), Solver(16)
    result = last(question, 12)
    deals = [board.deal for board in deal_boards(question.mix, 12, seed=1)]
    for outcome in result.outcomes:
        tricks = [solver.tricks(opening(deal, outcome.option)) for deal in deals]
        assert outcome.tricks.value == pytest.approx(fmean(tricks))
        assert outcome.imps is None
    assert result.outcomes[0].chance.value > result.outcomes[1].chance.value
    assert last(question, 12, threads=2).outcomes == result.outcomes


def test_leads_are_valued_card_by_card_for_the_defence():
    hand, solver = Hand.parse("87.AKJ.QJ9.A7"), Solver(16)
    question = SimulationQuestion.of_leads(ask(PREFERANS, "6S"), hand)
    result = last(question, 6)
    assert [len(outcome.option.leads) for outcome in result.outcomes] == [2, 2, 1, 2, 1, 1, 1]
    deals = [board.deal for board in deal_boards(question.mix, 6, seed=1)]
    assert {deal[Seat.EAST] for deal in deals} == {hand}
    values = [solver.card_values(opening(deal, question.options[0])) for deal in deals]
    for outcome in result.outcomes:
        for card in outcome.option.leads:
            assert outcome.tricks.value == pytest.approx(fmean(value[card] for value in values))
    assert question.scores(question.options[0])[6] < 0


def test_imps_and_matchpoints_compare_the_options_board_by_board():
    tally = Tally(ask("", "3NT 4H 2H"))
    tally.add([9, 10, 10])  # 400, 420, 170
    tally.add([8, 9, 9])  # -50, -50, 140
    outcomes = tally.outcomes()
    assert [o.score.value for o in outcomes] == pytest.approx([175, 185, 155])
    assert [o.imps.value for o in outcomes] == pytest.approx([0, 0.5, -0.5])
    assert [o.matchpoints.value for o in outcomes] == pytest.approx([3 / 8, 5 / 8, 1 / 2])
    assert [o.chance.value for o in outcomes] == pytest.approx([0.5, 0.5, 1])


@pytest.mark.parametrize("chance_to_make", [0.02, 0.5])
def test_intervals_hold_the_truth_19_times_in_20(chance_to_make):
    chance, held = random.Random(1), 0
    for _ in range(1000):
        made = sum(chance.random() < chance_to_make for _ in range(60))
        mean, error = mean_of((60 - made, made), (0, 1))
        held += abs(mean - chance_to_make) <= error < 0.14
    assert held >= 935


def test_a_stop_keeps_the_first_boards():
    question, stop, seen = ask(PREFERANS, "6S"), Stop(), []
    with pytest.raises(Stopped):
        for comparison in simulate(question, 100_000, 1, Runner(2, 16), stop):
            seen.append(comparison)
            stop.set()
    assert seen[-1].outcomes == last(question, seen[-1].boards).outcomes


def test_frequencies():
    result = list(count_hands(Mix.of(Conditions.from_line("N: 37")), 500, 1))[-1]
    north, east, _, _, pair, _ = result.tables
    assert (north.hcp, north.shapes) == ({37: 500}, {(4, 3, 3, 3): 500})
    assert list(east.hcp) == [0, 1, 2, 3]
    assert abs(pair.mean_hcp.value - 38) < pair.mean_hcp.error < 0.1


def test_a_contract_may_depend_on_the_hands():
    question = ask(PREFERANS, "7S if 2+ aces else 6S with E: 0-9, else 6NT, 6S")
    deals = [board.deal for board in deal_boards(question.mix, 12, seed=1)]
    option, solver, scores, played = question.options[0], Solver(16), [], [0, 0, 0]
    for deal in deals:
        n = 0 if str(deal[Seat.NORTH]).count("A") >= 2 else 1 if deal[Seat.EAST].hcp < 10 else 2
        choice, played[n] = option.choices[n], played[n] + 1
        scores.append(question.scores(choice)[solver.tricks(opening(deal, choice))])
    outcome, _ = last(question, 12).outcomes
    assert [str(choice.contract) for choice in option.choices] == ["7S", "6S", "6NT"]
    assert list(outcome.played) == played and max(played) < 12
    assert outcome.score.value == pytest.approx(fmean(scores))


@pytest.mark.parametrize(
    "text", ["4S if 8+ spades", "4S if else 3NT", "4S if 8+ spades else", "4S:E if 25+ else 3NT"]
)
def test_half_a_choice_is_refused(text):
    with pytest.raises(BridgeError):
        ask("", text)


def test_leads_are_listed_by_how_often_they_beat_the_contract():
    question = SimulationQuestion.of_leads(ask("", "3NT"), Hand.parse("AKQJ.AKQ.AKQ.AKQ"))
    tally = Tally(question)
    tally.add([9, 8, 12, 9])
    tally.add([9, 8, 4, 10])
    result = Comparison(question, 2, 2, None, tally.outcomes())
    listed = [(str(lead.option.leads[0]), lead.beats.value) for lead in result.listed]
    assert listed == [("HA", 1), ("DA", 0.5), ("SA", 0), ("CA", 0)]
    assert result.best is result.listed[0]
