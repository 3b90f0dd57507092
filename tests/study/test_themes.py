import pytest

from tests.study.positions import ending, judge_of
from tui_bridge.game import PREFERANS
from tui_bridge.solver.solver import Solver
from tui_bridge.study.lines import main_line
from tui_bridge.study.themes import proved_themes

SOLVER = Solver(4)


def themes_of(problem):
    judge, start = judge_of(problem, SOLVER), problem.position()
    assert judge.result(start) == problem.task.target
    return proved_themes(list(main_line(start, judge)), judge)


@pytest.mark.parametrize(
    ("theme", "shown", "twin"),
    [
        # The twin looks much the same, but the play is not needed in it.
        (
            "squeeze",
            ("AJ.K.. ..432. 4.2..A KQ.A..", "NT", "S", 3),
            ("AK.K.. ..432. 4.2..A QJ.A..", "NT", "S", 3),
        ),
        (
            "throw-in",
            ("..432. ...432 AQ.2.. KJ.A..", "NT", "S", 2),
            ("..432. ...432 AK.2.. QJ.A..", "NT", "S", 2),
        ),
        (
            "trump-coup",
            ("..32. K5... AQ... ...32", "S", "N", 2),
            ("..32. Q5... AK... ...32", "S", "N", 2),
        ),
        (
            "unblock",
            ("AKQ54... J76.AK.. T982.2.. ..65432.", "NT", "N", 5),
            ("AKQJT... 876.AK.. 9432.2.. ..65432.", "NT", "N", 5),
        ),
        (
            "duck",
            ("AK432... QJT.54.. 65.A32.. 98.KQJ..", "NT", "S", 4),
            ("AKQ32... JT9.54.. 65.A32.. 87.KQJ..", "NT", "S", 5),
        ),
        (
            "entries",
            ("AQJ... .AKQ.. K.32.. ..432.", "NT", "S", 3),
            ("AQJ... .432.. K.AK.. ..432.", "NT", "S", 3),
        ),
    ],
)
def test_a_theme_is_tagged_only_where_it_is_needed(theme, shown, twin):
    assert theme in themes_of(ending(*shown))
    assert themes_of(ending(*twin)) == ()


@pytest.mark.parametrize(
    ("theme", "shown", "twin"),
    [
        (
            "positional-squeeze",
            ("AJ.K.. ..543. 4..2.A KQ.A..", "NT", "S", 3),
            ("AJ..2. ..543. 4.K..A KQ.A..", "NT", "S", 3),
        ),
        (
            "finesse",
            ("AQ... 4.A.. 2.2.. K5...", "NT", "S", 2),
            ("AK... 4.A.. 2.2.. Q5...", "NT", "S", 2),
        ),
        (
            "ruffing-finesse",
            ("2..3.2 ..AKQ. .KQ..A .A2..K", "S", "S", 3),
            ("2..3.2 ..AKQ. .AK..A .Q2..K", "S", "S", 3),
        ),
        (
            "crossruff",
            ("A..2. .AK.. K.2.. ..AK.", "S", "S", 2),
            ("A..A. .KQ.. K.A.. ..KQ.", "NT", "S", 2),
        ),
        (
            "trump-promotion",
            ("..32. K...2 Q...3 ...AK", "S", "N", 1),
            ("..32. Q...2 K...3 ...AK", "S", "N", 1),
        ),
    ],
)
def test_a_theme_is_told_from_its_twin(theme, shown, twin):
    assert theme in themes_of(ending(*shown))
    assert theme not in themes_of(ending(*twin))


def test_a_squeeze_that_fails_for_position_is_none():
    assert themes_of(ending("AJ.K.. KQ.A.. 4.2..A .43.2.", "NT", "S", 2)) == ()


def test_a_finesse_is_no_trump_coup():
    assert themes_of(ending("2..2. K5... AQ... ...32", "S", "N", 2)) == ()


def test_a_theme_that_one_winning_line_avoids_is_not_tagged():
    """Overtaking the king is one way to reach North, and the heart is another."""
    problem = ending("AQJ.A.. ..AKQJ. K.432.. ...AKQJ", "NT", "S", 4)
    judge, start = judge_of(problem, SOLVER), problem.position()
    assert len(judge.working(start)) == 2
    assert themes_of(problem) == ()


def test_only_the_defence_catches_a_misere():
    hands = "- .A..A 9.7.. 8.K.."
    assert themes_of(ending(hands, "misere", "W", 1, PREFERANS, side="W")) == ("misere-catch",)
    assert themes_of(ending(hands, "misere", "W", 1, PREFERANS, side="S")) == ()
