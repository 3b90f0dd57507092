import random

import pytest

from tui_bridge.game.event import Award, Board, Event, Scoring, TableResult
from tui_bridge.game.scoring import imps
from tui_bridge.game.scoring.comparing import cross_imps, datum, matchpoints
from tui_bridge.game.scoring.ranking import score_event


def line(ns, ew, score):
    entered = {"award": score} if isinstance(score, Award) else {"bare_score": score}
    return TableResult(str(ns), str(ew), **entered)


def event(*boards, **details):
    made = (Board(n, tuple(line(*row) for row in rows)) for n, rows in enumerate(boards, 1))
    return Event(tuple(made), **details)


def points(scored, board):
    return [result.points for result in scored.boards[board].results]


def table(scored):
    return {standing.entrant.name: standing for standing in scored.standings}


def test_points_are_those_of_comparing_every_two_scores():
    chance = random.Random(1)
    for _ in range(200):
        scores = chance.choices([-500, -100, 0, 110, 140, 420, 450, 980], k=chance.randint(2, 9))
        others = [scores[:n] + scores[n + 1 :] for n in range(len(scores))]
        pairs = list(zip(scores, others, strict=True))
        won = [sum(2 * (own > o) + (own == o) for o in rest) for own, rest in pairs]
        assert matchpoints(scores, len(scores)) == won
        assert matchpoints(scores, 12) == pytest.approx([(w + 1) * 12 / len(won) - 1 for w in won])
        means = [sum(imps(own - o) for o in rest) / len(rest) for own, rest in pairs]
        assert cross_imps(scores) == pytest.approx(means)


@pytest.mark.parametrize(
    ("scores", "mean"),
    [([420, 450, -50], 270), ([2000, 420, 420, 450, -800], 430), ([110, 140], 130)],
)
def test_butlers_mean_is_rounded_and_in_a_large_field_trimmed(scores, mean):
    assert datum(scores) == mean
    assert datum([-score for score in scores]) == -mean


def test_a_field_at_imps():
    field = event([(1, 2, 420), (3, 4, 450), (5, 6, -50)])
    assert points(score_event(field, Scoring.BUTLER), 0) == [(4, -4), (5, -5), (-8, 8)]
    assert points(score_event(field, Scoring.IMPS), 0) == [(4.5, -4.5), (6, -6), (-10.5, 10.5)]


def test_an_award_is_a_share_of_the_top_and_the_other_results_are_scaled():
    scored = score_event(event([(1, 2, 100), (3, 4, 50), (5, 6, Award(60, 50))]))
    assert points(scored, 0) == [(3.5, 0.5), (0.5, 3.5), (2.4, 2)]


@pytest.mark.parametrize(
    ("award", "given"),
    [(Award(60, 40), (4, 0)), (Award(40, 60), (1.6, 2.4)), (Award(50, 50), (2, 2))],
)
def test_a_pair_far_from_average_gets_its_own_average_in_place_of_60_or_40(award, given):
    rest = [(3, 4, 50), (5, 6, 0)]
    scored = score_event(event([(1, 2, 100), *rest], [(1, 2, award), *rest]))
    assert points(scored, 1)[0] == given


def test_a_sit_out_costs_nothing_and_a_tie_shares_its_rank():
    scored = score_event(event([(1, 2, 100), (3, 4, 50)], [(1, 3, 100), (5, 2, 50)]))
    ranks = [(s.entrant.name, s.percent, s.rank, s.is_tied) for s in scored.standings]
    assert ranks[:3] == [("1", 100, 1, True), ("4", 100, 1, True), ("2", 50, 3, False)]


def test_each_direction_may_have_its_own_ranking_and_its_own_pair_1():
    scored = score_event(event([(1, 1, 100), (2, 2, 50)], by_direction=True))
    ranked = {way: [(s.entrant.name, s.rank) for s in own] for way, own in scored.rankings.items()}
    assert list(ranked.items()) == [("NS", [("1", 1), ("2", 2)]), ("EW", [("2", 1), ("1", 2)])]


def test_a_board_at_one_table_counts_for_nobody():
    scored = score_event(event([(1, 2, 100), (3, 4, 50)], [(1, 2, -800), (3, 4, None)]))
    assert points(scored, 1) == [None, None]
    assert (table(scored)["1"].percent, table(scored)["1"].boards) == (100, 1)


def test_a_team_wins_a_swing_once_and_three_imps_for_an_award():
    boards = (
        [("A", "B", 620), ("B", "A", 170)],
        [("A", "B", -50), ("B", "A", 110)],
        [("A", "B", Award(40, 60)), ("B", "A", 110)],
    )
    scored = score_event(event(*boards, teams=("A", "B"), scoring=Scoring.IMPS))
    assert [(s.entrant.name, s.points) for s in scored.standings] == [("A", 10), ("B", 7)]
