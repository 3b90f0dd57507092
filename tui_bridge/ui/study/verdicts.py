"""What practice says: the task, hints, mistakes and the result."""

from tui_bridge.game import Position, Problem
from tui_bridge.settings.language import Language
from tui_bridge.study.authors import brief
from tui_bridge.study.kinds import COMPOSED_TAG
from tui_bridge.study.practice import Attempt, Mistake
from tui_bridge.study.wording import full_title, name_themes, provenance, state_goal

_TRICKS_IN_THE_BANNER = 3


def banner(
    problem: Problem, attempt: Attempt, position: Position, at_once: bool, redo: str, tr: Language
) -> str:
    """The latest news comes first, as the first line is also the status line. `redo` is a key."""
    if attempt.goal is None or attempt.is_pointless:
        return tr("common.working")
    news = [tr(f"practice.result.{attempt.result}")] if attempt.result else []
    news += map(tr.tell, reversed(attempt.hints_at(position)))
    if mistake := attempt.told_mistake(position, at_once):
        news.append(refutation(mistake, attempt, tr, _TRICKS_IN_THE_BANNER))
    if attempt.result:
        steps = tr("practice.step_through", key=redo or tr("keys.play.redo"))
        return "\n".join([*news, *_answer(problem, attempt, tr), steps, ""])
    task = state_goal(problem, attempt.start, attempt.goal, tr)
    about = provenance(problem, tr) or ("" if problem.hidden else brief(problem))
    return "\n\n".join(filter(None, ["\n".join(news), task, about])) + "\n"


def refutation(mistake: Mistake, attempt: Attempt, tr: Language, most: int | None = None) -> str:
    """The mistake and the tricks that punish it, each with its leader and its winner."""
    first = len(mistake.before.tricks)
    lines = [tr("practice.mistake", card=mistake.card, trick=first + 1)]
    if attempt.result:
        lines[0] += " " + tr("practice.better", card=mistake.better)
    lines.append(tr("practice.refutation") + ":")
    tricks = mistake.refuted.tricks[first:]
    for number, (turns, winner) in enumerate(tricks[:most], first + 1):
        leader, taker = (
            tr.word(seat, "mark").ljust(tr.mark_width) for seat in (turns[0].seat, winner)
        )
        lines.append(f"{number:2} {leader} {' '.join(tr.word(card) for _, card in turns)} {taker}")
    lines.append("   …" if tricks[len(tricks[:most]) :] else tr("practice.out_of_reach"))
    return "\n".join(lines)


def _answer(problem: Problem, attempt: Attempt, tr: Language) -> list[str]:
    key = "/".join(map(tr.word, attempt.key))
    lines = [tr("practice.key", card=key)] if key and problem.tag(COMPOSED_TAG) else []
    if themes := name_themes(problem, tr):
        lines.append(tr("practice.hint.theme", themes=themes))
    if title := full_title(problem, tr):
        lines.append(title)
    return lines
