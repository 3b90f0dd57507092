"""Bringing a library up to date: what is kept, what is withdrawn, and what is still to compose."""

from collections.abc import Generator, Iterable, Sequence
from itertools import count

from tui_bridge.game import Problem, Tag
from tui_bridge.solver.solver import Solver
from tui_bridge.study.bidding import likely_contract
from tui_bridge.study.composer.order import Order
from tui_bridge.study.composer.record import stated
from tui_bridge.study.goal import Goal, Judge
from tui_bridge.study.grades import find_key, is_top_tier, measure, stated_only_moves
from tui_bridge.study.kinds import COMPOSED_TAG, NUMBER_TAG, kind_of, number_of
from tui_bridge.study.lines import main_line
from tui_bridge.study.workers import Workers
from tui_bridge.support.stop import Stop


def revised(
    problems: Iterable[Problem], threads: int | None = None, stop: Stop | None = None
) -> Generator[Problem | None, None, None]:
    """Each problem with its claims worked out anew, or None if it is withdrawn."""
    with Workers(threads, stop) as workers:
        yield from workers.run(restated, problems)


def restated(problem: Problem, solver: Solver, stop: Stop | None = None) -> Problem | None:
    """It keeps its id and its number. One that the composer did not make is left as it is."""
    task = problem.task
    if not (task and problem.tag(COMPOSED_TAG)):
        return problem
    solver.clear()
    start, judge = problem.position(), Judge(Goal(task.side, task.target), solver, stop)
    if problem.contract and not likely_contract(start, judge.goal):
        return None
    if judge.result(start) != task.target or not find_key(start, judge, is_top_tier(problem)):
        return None
    line = list(main_line(start, judge))
    new, number = stated(line, judge, measure(line, judge)), number_of(problem)
    is_ending = start.deal.size < start.game.hand_size
    if is_ending and start.trick and not (new.task and new.task.themes):
        return None
    return new.with_tag(Tag(NUMBER_TAG, str(number))) if number else new


def shortfall(order: Order, wanted: int, problems: Iterable[Problem]) -> int:
    """How many more it takes to have so many problems that fit an order."""
    return max(0, wanted - sum(_fits(problem, order) for problem in problems))


def numbered(problems: Sequence[Problem]) -> list[Problem]:
    """Those that have no number get the next ones after the highest."""
    numbers = count(max((number_of(problem) or 0 for problem in problems), default=0) + 1)
    return [
        p
        if number_of(p) or not p.tag(COMPOSED_TAG)
        else p.with_tag(Tag(NUMBER_TAG, str(next(numbers))))
        for p in problems
    ]


def _fits(problem: Problem, order: Order) -> bool:
    task = problem.task
    if not task or (problem.game, problem.deal.size) != (order.game, order.cards):
        return False
    is_hard = (task.grade or 0) >= order.grade and stated_only_moves(problem) >= order.only_moves
    return is_hard and kind_of(problem) is order.kind and order.theme in (None, *task.themes)
