"""A problem's task in the user's language."""

from tui_bridge.game import Position, Problem
from tui_bridge.study.goal import Goal, contract_for
from tui_bridge.study.kinds import COMPOSED_TAG
from tui_bridge.study.themes import THEMES
from tui_bridge.support.errors import BridgeError, Translator


def describe(problem: Problem, tr: Translator) -> str:
    """The task, its grade and who set them; nothing for a problem that has no task."""
    return " ".join(filter(None, (task_of(problem, tr), provenance(problem, tr))))


def provenance(problem: Problem, tr: Translator) -> str:
    lines = []
    if problem.task and problem.task.grade:
        lines.append(tr("task.grade", grade=problem.task.grade))
    if problem.task and problem.tag(COMPOSED_TAG):
        lines.append(tr("task.machine_made"))
    return " ".join(lines)


def name_themes(problem: Problem, tr: Translator) -> str:
    """A theme that is not one of ours stays as it is written."""
    themes = problem.task.themes if problem.task else ()
    return ", ".join(tr(f"library.theme.{name}") if name in THEMES else name for name in themes)


def task_of(problem: Problem, tr: Translator) -> str:
    if not problem.task:
        return ""
    try:
        position = problem.position()
    except BridgeError:
        return ""
    return state_goal(problem, position, Goal(problem.task.side, problem.task.target), tr)


def state_goal(problem: Problem, position: Position, goal: Goal, tr: Translator) -> str:
    seat, strain = position.to_play, position.strain
    turn = tr("task.to_play" if position.trick else "task.to_lead", seat=seat)
    trumps = tr(f"task.trumps.{strain}")
    text = tr("task.sentence", turn=turn, trumps=trumps, aim=_aim(problem, position, goal, tr))
    if goal.is_our_turn(position):
        return text
    return f"{tr('task.you_are', seat=goal.side)} {text}"


def _aim(problem: Problem, position: Position, goal: Goal, tr: Translator) -> str:
    size, count = position.deal.size, goal.target
    declares = bool(position.declarer and goal.is_ours(position, position.declarer))
    if position.objective.avoids_tricks:
        if not declares:
            return tr("task.force", count=size - count)
        return tr("task.at_most", count=count) if count else tr("task.no_trick")
    contract, fitting = problem.contract, contract_for(position, goal)
    if contract and fitting and contract.level == fitting.level:
        return tr("task.make" if declares else "task.beat", contract=contract, count=count)
    if count == size > 1:
        return tr("task.take_all", count=count)
    return tr("task.take", count=count, size=size)
