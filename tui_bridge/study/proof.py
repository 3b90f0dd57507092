"""Proving again all that a problem claims."""

from collections.abc import Generator, Iterable

from tui_bridge.game import Position, Problem, Task
from tui_bridge.solver.solver import Solver
from tui_bridge.study.bidding import likely_contract
from tui_bridge.study.explanation import Claim, explain_line
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.goal import Goal, Judge, contract_for
from tui_bridge.study.grades import find_key, is_top_tier, measure
from tui_bridge.study.kinds import COMPOSED_TAG, MEASURES_TAG
from tui_bridge.study.lines import main_line
from tui_bridge.study.themes import THEME_SET, proved_themes
from tui_bridge.study.workers import Workers
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop


def prove(
    problems: Iterable[Problem], threads: int | None = None, stop: Stop | None = None
) -> Generator[list[Message], None, None]:
    """The disproofs of each problem, in order."""
    with Workers(threads, stop) as workers:
        yield from workers.run(disproofs, problems)


def disproofs(problem: Problem, solver: Solver, stop: Stop | None = None) -> list[Message]:
    """What is untrue of a problem. Of one that the composer did not make, only the target is
    checked."""
    task = problem.task
    if not task:
        return [Message("prove.no_task")]
    try:
        start = problem.position()
    except BridgeError as error:
        return [error.message]
    solver.clear()
    judge = Judge(Goal(task.side, task.target), solver, stop)
    if (result := judge.result(start)) != task.target:
        return [Message("prove.wrong_target", {"stated": task.target, "found": result})]
    if problem.tag(COMPOSED_TAG) is None:
        return []
    if (
        start.is_over
        or not judge.goal.is_our_turn(start)
        or not find_key(start, judge, is_top_tier(problem))
    ):
        return [Message("prove.no_key")]
    line = list(main_line(start, judge))
    return _wrong_claims(problem, task, line, judge) or _wrong_remarks(problem, line, judge)


def is_true(claim: Claim, goal: Goal, solver: Solver, stop: Stop | None = None) -> bool:
    """Judged by the value of every card, and not by the questions that the claim came from."""
    before = claim.before
    values = solver.card_values(before, stop)
    ours = {card: before.tricks_for(goal.side, value) for card, value in values.items()}
    working = {card for card in ours if before.objective.margin(ours[card], goal.target) >= 0}
    equals = next(choice for choice in before.sequences() if claim.card in choice)
    return ours[claim.card] == claim.tricks and (not claim.is_only or working == set(equals))


def _wrong_remarks(problem: Problem, line: list[Position], judge: Judge) -> list[Message]:
    return [
        Message("prove.wrong_remark", {"remark": remark.message})
        for paragraph in explain_line(problem, line, judge)
        for remark in paragraph
        if not all(is_true(claim, judge.goal, judge.solver, judge.stop) for claim in remark.claims)
    ]


def _wrong_claims(
    problem: Problem, task: Task, line: list[Position], judge: Judge
) -> list[Message]:
    measures, exact = measure(line, judge), contract_for(line[0], judge.goal)
    contract = exact if problem.contract == exact else likely_contract(line[0], judge.goal) or exact
    claims = {
        "id": (task.id, fingerprint(line[0], judge.goal)),
        "contract": (problem.contract, contract),
        "line": (" ".join(map(str, problem.play)), " ".join(map(str, line[-1].played))),
        "measures": (problem.tag(MEASURES_TAG), str(measures)),
        "grade": (task.grade, measures.grade),
        "themes": (" ".join(task.themes), " ".join(_themes_due(problem, task, line, judge))),
    }
    return [
        Message(f"prove.wrong.{claim}", {"stated": stated or "-", "found": found or "-"})
        for claim, (stated, found) in claims.items()
        if stated != found
    ]


def _themes_due(
    problem: Problem, task: Task, line: list[Position], judge: Judge
) -> tuple[str, ...]:
    """A problem from before the present set of themes may lack some, and calls a hold-up a duck."""
    proved = proved_themes(line, judge)
    allowed = {*proved, *(["duck"] if "hold-up" in proved else [])}
    is_older = problem.tag(THEME_SET.name) is None
    return task.themes if is_older and allowed >= set(task.themes) else proved
