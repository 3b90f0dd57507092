import random
from itertools import combinations

import pytest

from tui_bridge.analysis.discard.hiding import HiddenDiscards, hidden_discard
from tui_bridge.analysis.discard.ranking import rank_discards
from tui_bridge.analysis.discard.talon import Lead, Talon, parse_twelve
from tui_bridge.analysis.expectation import best_of, expect_levels
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.compute.runner import Runner
from tui_bridge.game import MISERE, PREFERANS, Contract, Deal, Hand, Problem, Seat, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.solver.solver import Solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

RUNNER = Runner(2, 8)
STAKES = Stakes(PREFERANS)


def test_the_losers_are_laid_away_and_the_best_is_exact():
    talon = Talon(Hand.parse("AKQJT.AK.AKQ7.7"), bid=Contract.parse("10H"))
    *_, ranking = rank_discards(talon, STAKES, RUNNER, samples=40, exact=1)
    top, *others = ranking.rows
    assert top.discards == (Hand.parse("..7.7"),)
    assert (str(top.best.contract), top.best.chance, top.is_exact) == ("10NT", (1, 0), True)
    assert all(row.best.score.error and not row.is_exact for row in others)
    listed = [discard for row in ranking.rows for discard in row.discards]
    assert sorted(listed, key=str) == sorted(map(Hand.of, combinations(talon.hand, 2)), key=str)


def test_a_sampled_score_is_near_the_exact_one():
    talon = Talon(Hand.parse("AKQJ.AKQ.AKQ.87"), Lead.LEFT, Contract.parse("10NT"))
    *_, ranking = rank_discards(talon, STAKES, RUNNER, samples=200, exact=0)
    layouts = talon.layouts(ranking.rows[0].discards[0], Strain.NO_TRUMP)
    *_, end = count_layouts(layouts, RUNNER)
    exact = expect_levels(end.histogram, layouts.position, STAKES)[-1]
    sampled = best_of(ranking.rows[0].by_strain)
    assert sampled.contract == exact.contract
    assert abs(sampled.score.value - exact.score.value) <= sampled.score.error < 60


def test_discards_in_one_group_take_the_same_tricks():
    talon, solver, chance = Talon(Hand.parse("AK87.QJ9.T98.K7")), Solver(8), random.Random(1)
    groups = [group for group in talon.discards() if len(group) > 1]
    assert groups
    for group in groups:
        strain = chance.choice(PREFERANS.strains)
        [share] = talon.layouts(group[0], strain).sample(1, chance)
        assert len({solver.tricks(talon.layouts(d, strain).with_share(share)) for d in group}) == 1


def test_the_bid_limits_the_contracts():
    hand = parse_twelve("akq7 AJ8  KQ9 A7")
    lowest = Talon(hand, bid=Contract.parse("7D")).contracts()[:4]
    assert list(map(str, lowest)) == ["7D", "7H", "7NT", "8S"]
    assert Talon(hand, bid=MISERE).contracts() == [MISERE]
    assert len(Talon(hand).contracts()) == 26


def test_the_talon_of_a_deal_is_what_nobody_holds():
    deal = Deal.parse("N:KQ7.AJ7.K87.J J98.KQT8..T98 A..AQJT9.AKQ7 -", PREFERANS)
    problem = Problem(deal, declarer=Seat.SOUTH, leader=Seat.EAST)
    talon = Talon.of(problem)
    assert talon == Talon(Hand.parse("AT.9.AQJT9.AKQ7"), Lead.RIGHT)
    again = talon.problem(Hand.parse("T.9.."), Contract.parse("9D"), problem)
    assert (again.deal, again.declarer, again.leader) == (deal, Seat.SOUTH, Seat.EAST)


@pytest.mark.parametrize("hand", ["AKQ7.AJ8.KQ9.A", "AKQ7.AJ8.KQ9.A2"])
def test_other_than_twelve_preferans_cards_are_refused(hand):
    with pytest.raises(IllegalError):
        Talon(Hand.parse(hand))


# Of three high cards one must stay, and open cards catch it nearly always.
TWO_WAYS = Talon(Hand.parse("AKT97.KQ.KT87.Q"), Lead.LEFT, MISERE)
SENSIBLE = {Hand.parse(".KQ.."), Hand.parse(".K..Q")}


def test_a_misere_that_leaves_a_guess_makes_about_half_the_time():
    *_, ranking = rank_discards(TWO_WAYS, STAKES, RUNNER, samples=24, exact=0)
    assert {row.discards[0] for row in ranking.rows[:2]} == SENSIBLE
    for row in ranking.rows[:2]:
        assert row.best.chance.value < 0.2 < 0.35 < row.shown.chance.value < 0.65
        assert 0.35 < row.hidden.share < 0.65 and row.hidden.lead is None
        assert sum(score.value for score in row.shown.scores) == pytest.approx(0)
    assert hidden_discard(TWO_WAYS, STAKES, Stop(), seed=1) in SENSIBLE


@pytest.mark.parametrize("lead", [Lead.RIGHT, Lead.DECLARER])
def test_an_only_discard_gains_nothing_by_being_hidden_and_its_lead_is_blind(lead):
    talon, discard, solver = (
        Talon(Hand.parse("A87.A987.T87.98"), lead),
        Hand.parse("A.A.."),
        Solver(8),
    )
    layouts, game = talon.layouts(discard, Strain.MISERE), HiddenDiscards(talon, [discard])
    shares = layouts.sample(30, random.Random(1))
    assert list(game.solve(shares, RUNNER, None))[-1] == 1
    (hidden,) = game.worth(STAKES).values()
    starts = [layouts.with_share(share) for share in shares]
    if lead is Lead.DECLARER:
        starts = [start.play(hidden.lead) for start in starts]
    scores = [STAKES.scores(MISERE, solver.tricks(start))[0] for start in starts]
    assert len(set(scores)) > 1 and hidden.share == 1
    assert hidden.expectation.score.value == pytest.approx(sum(scores) / len(scores))
