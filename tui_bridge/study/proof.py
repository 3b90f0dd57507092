"""Proving again all that a problem claims."""

from collections.abc import Generator, Iterable

from tui_bridge.game import Position, Problem, Task
from tui_bridge.solver.solver import Solver
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.goal import Goal, Judge, contract_for
from tui_bridge.study.grades import find_key, measure
from tui_bridge.study.kinds import COMPOSED_TAG, MEASURES_TAG
from tui_bridge.study.lines import main_line
from tui_bridge.study.themes import proved_themes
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
    if start.is_over or not judge.goal.is_our_turn(start) or not find_key(start, judge):
        return [Message("prove.no_key")]
    return _wrong_claims(problem, task, list(main_line(start, judge)), judge)


def _wrong_claims(
    problem: Problem, task: Task, line: list[Position], judge: Judge
) -> list[Message]:
    measures = measure(line, judge)
    claims = {
        "id": (task.id, fingerprint(line[0], judge.goal)),
        "contract": (problem.contract, contract_for(line[0], judge.goal)),
        "line": (" ".join(map(str, problem.play)), " ".join(map(str, line[-1].played))),
        "measures": (problem.tag(MEASURES_TAG), str(measures)),
        "grade": (task.grade, measures.grade),
        "themes": (" ".join(task.themes), " ".join(proved_themes(line, judge))),
    }
    return [
        Message(f"prove.wrong.{claim}", {"stated": stated or "-", "found": found or "-"})
        for claim, (stated, found) in claims.items()
        if stated != found
    ]
