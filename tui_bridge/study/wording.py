"""A problem's task in the user's language."""

from tui_bridge.game import Position, Problem
from tui_bridge.study.explanation import Explanation
from tui_bridge.study.goal import Goal, contract_for
from tui_bridge.study.grades import is_top_tier, stated_only_moves
from tui_bridge.study.kinds import COMPOSED_TAG, number_of
from tui_bridge.study.themes import THEMES, most_exact
from tui_bridge.study.themes.catalogue import CATALOGUE
from tui_bridge.support.errors import BridgeError, Translator


def describe(problem: Problem, tr: Translator) -> str:
    """The task, its grade and who set them; nothing for a problem that has no task."""
    return " ".join(filter(None, (task_of(problem, tr), provenance(problem, tr))))


def provenance(problem: Problem, tr: Translator) -> str:
    lines = [f"{number}."] if (number := name_number(problem, tr)) else []
    if problem.task and problem.task.grade:
        lines.append(tr("task.grade", grade=problem.task.grade))
    if is_top_tier(problem):
        lines.append(tr("task.top_tier", count=stated_only_moves(problem)))
    if problem.task and problem.tag(COMPOSED_TAG):
        lines.append(tr("task.machine_made"))
    return " ".join(lines)


def name_number(problem: Problem, tr: Translator) -> str:
    number = number_of(problem)
    return tr("task.number", number=number) if number else ""


def title_of(problem: Problem, tr: Translator) -> str:
    """A composed problem's most striking themes and its key, so it gives the answer away."""
    key = problem.play[problem.played :][:1]
    if not (problem.task and problem.tag(COMPOSED_TAG) and key):
        return ""
    themes = [theme for theme in most_exact(problem.task.themes) if theme in THEMES]
    # Two kinds of one squeeze would say the same thing twice.
    wider = [CATALOGUE[theme].kind_of or theme for theme in themes]
    names = [tr(f"library.theme.{themes[wider.index(kind)]}") for kind in dict.fromkeys(wider)]
    idea = names[0] if names else tr("explain.no_theme")
    if names[1:]:
        idea = tr("explain.two_themes", one=idea, other=names[1])
    return tr("explain.title", idea=idea[:1].upper() + idea[1:], card=key[0])


def full_title(problem: Problem, tr: Translator) -> str:
    return ". ".join(filter(None, (name_number(problem, tr), title_of(problem, tr))))


def tell_explanation(explanation: Explanation, tr: Translator) -> str:
    paragraphs = ([remark.message for remark in paragraph] for paragraph in explanation)
    return "\n\n".join("\n".join(tr(m.key, **m.values) for m in said) for said in paragraphs)


def name_themes(problem: Problem, tr: Translator) -> str:
    """A theme that is not one of ours stays as it is written."""
    themes = most_exact(problem.task.themes) if problem.task else ()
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
    if contract and fitting and problem.task and contract.level < fitting.level:
        if declares:
            return tr("task.overtricks", contract=contract, count=fitting.level - contract.level)
        return tr("task.hold", contract=contract, count=count)
    if count == size > 1:
        return tr("task.take_all", count=count)
    return tr("task.take", count=count, size=size)
