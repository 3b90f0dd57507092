from dataclasses import replace

from tests.study.test_library import problems, smallest_with
from tui_bridge.game import Contract, Deal, Position, Seat, Strain
from tui_bridge.solver.solver import Solver
from tui_bridge.study.bidding import likely_contract
from tui_bridge.study.composer.plan import LIBRARY_PLAN
from tui_bridge.study.composer.upkeep import numbered, restated, shortfall
from tui_bridge.study.goal import Goal
from tui_bridge.study.kinds import number_of
from tui_bridge.study.progress import PracticeProgress, Result
from tui_bridge.study.proof import disproofs

SOLVER = Solver(8)


def without(problem, name):
    return replace(problem, tags=tuple(tag for tag in problem.tags if tag.name != name))


def contract_of(hands, strain, target):
    start = Position.start(Deal.parse(f"N:{hands}"), Strain.parse(strain), Seat.WEST, Seat.SOUTH)
    return likely_contract(start, Goal(Seat.SOUTH, target))


def test_the_contract_is_one_that_the_points_would_bid():
    hands = "K8.K32.A965.A752 J42.T8754.843.J3 A76.A9.QJ7.QT964 QT953.QJ6.KT2.K8"
    game = Contract(3, Strain.NO_TRUMP)
    assert [contract_of(hands, "NT", n) for n in (8, 9, 11, 13)] == [None, game, game, None]


def test_top_tricks_to_spare_make_no_problem():
    hands = "AKQJ.AKQ.432.432 32.JT98.JT9.JT98 T9876.2.AKQ5.AKQ 54.76543.876.765"
    assert contract_of(hands, "S", 13) is None


def test_a_kept_problem_gets_its_themes_and_keeps_its_number():
    problem = smallest_with("finesse")
    kept = restated(replace(problem, task=replace(problem.task, themes=())), SOLVER)
    assert (kept.task, number_of(kept)) == (problem.task, number_of(problem))


def test_a_problem_that_is_untrue_is_withdrawn():
    problem = smallest_with("finesse")
    assert restated(replace(problem, task=replace(problem.task, target=1)), SOLVER) is None


def test_new_problems_are_numbered_after_the_highest():
    old, new = problems()[7], without(problems()[0], "Number")
    assert list(map(number_of, numbered([new, old]))) == [number_of(old) + 1, number_of(old)]


def test_the_shipped_library_fills_its_plan():
    assert not any(shortfall(order, wanted, problems()) for order, wanted in LIBRARY_PLAN)
    assert shortfall(*LIBRARY_PLAN[0], []) == LIBRARY_PLAN[0][1]


def test_a_problem_from_before_the_new_themes_still_proves():
    older = without(smallest_with("hold-up"), "ThemeSet")
    assert not disproofs(replace(older, task=replace(older.task, themes=("duck",))), SOLVER)
    assert disproofs(replace(older, task=replace(older.task, themes=("uppercut",))), SOLVER)


def test_progress_on_a_withdrawn_problem_stays(tmp_path):
    withdrawn, kept = "f6aa2bfa32", problems()[0].task.id
    assert withdrawn not in {problem.task.id for problem in problems()}
    progress = PracticeProgress(tmp_path / "progress.json")
    progress.record(withdrawn, Result.SOLVED)
    progress.record(kept, Result.FAILED)
    assert progress.results() == {withdrawn: Result.SOLVED, kept: Result.FAILED}
