"""A problem in one line, and its preview."""

from collections.abc import Mapping

from rich.text import Text

from tui_bridge.game import Problem
from tui_bridge.game.results import Result as ContractResult
from tui_bridge.study.authors import authors_grade, brief, sets_a_task
from tui_bridge.study.finding import is_solved
from tui_bridge.study.grades import is_top_tier
from tui_bridge.study.kinds import number_of
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import Result
from tui_bridge.study.wording import describe, name_themes, title_of
from tui_bridge.ui.widgets.mixin import StudioMixin

_MARKS = {Result.SOLVED: ("✓", "good"), Result.HELPED: ("~", "good"), Result.FAILED: ("✗", "bad")}
_LONGEST_TITLE = 80


def label(
    problem: Problem, results: Mapping[str, Result], widget: StudioMixin, with_comment: bool
) -> Text:
    """How it went, the number, the contract, the grade, and a title if it gives nothing away."""
    result = results.get(progress_id(problem)) if results else None
    mark = (_MARKS[result][0], widget.painter.style(_MARKS[result][1])) if result else " "
    terms, width = _contract(problem, widget), 6 + widget.tr.mark_width
    if with_comment and (ending := _table_result(problem)):
        terms, width = f"{terms} {ending}", width + 2
    contract = widget.painter.prose(terms.ljust(width))
    title = _title(problem, widget, with_comment)
    if result and result.is_solved:
        title = f"{title} {title_of(problem, widget.tr)}".rstrip()
    number = f"{short:>4} " if (short := number_of(problem)) else ""
    return Text.assemble(mark, " ", number, contract, " ", widget.painter.prose(title))


def preview(problem: Problem, results: Mapping[str, Result], widget: StudioMixin) -> Text:
    """The deal and its task. What would give the answer away waits until it is solved."""
    tr, painter = widget.tr, widget.painter
    notes = [describe(problem, tr) or _contract(problem, widget)]
    if given := problem.play[: problem.played]:
        notes.append(tr("compose.played", cards=" ".join(map(tr.word, given))))
    if is_solved(problem, results):
        notes.insert(0, title_of(problem, tr))
    if is_solved(problem, results) and (themes := name_themes(problem, tr)):
        notes.append(tr("practice.hint.theme", themes=themes))
    is_open = is_solved(problem, results) or not is_set(problem)
    notes.append(problem.comment if is_open else brief(problem))
    parts = [painter.deal(problem.deal, problem.hidden), *map(painter.prose, filter(None, notes))]
    return Text("\n").join(parts)


def is_set(problem: Problem) -> bool:
    """Whether it is a problem to solve, with a task of ours or one in its author's words."""
    return bool(problem.task) or sets_a_task(problem)


def _table_result(problem: Problem) -> str:
    contract, tricks = problem.contract, problem.result
    if contract is None or tricks is None or problem.deal.size < problem.game.hand_size:
        return ""
    return str(ContractResult(problem.game, contract, tricks)) if contract.level else ""


def _contract(problem: Problem, widget: StudioMixin) -> str:
    if problem.is_all_pass:
        return widget.tr("all_pass.strain")
    contract = problem.contract or problem.strain
    words = [widget.tr.word(contract)] if contract else []
    if problem.contract and problem.named_declarer and not problem.task:
        words.append(widget.tr.word(problem.named_declarer, "mark"))
    return " ".join(words)


def _title(problem: Problem, widget: StudioMixin, with_comment: bool) -> str:
    cards = widget.tr("common.cards", count=problem.deal.size)
    if problem.task and problem.task.grade:
        dot = "★" if is_top_tier(problem) else "•"
        return f"{dot * min(problem.task.grade, 5):5} {cards:8}"
    room = f"library.room.{(problem.tag('Room') or '').lower()}"
    if problem.board is not None and widget.tr.has(room):
        return widget.tr(room, number=problem.board)
    comment = problem.comment if with_comment and not is_set(problem) else brief(problem)
    words = [widget.tr("common.board", number=problem.board)] if problem.board is not None else []
    if problem.deal.size < problem.game.hand_size or not words:
        words = [cards]
    title = " ".join(comment[:_LONGEST_TITLE].split()) or (problem.tag("Event") or "").strip("?")
    return " · ".join(filter(None, (authors_grade(problem), *words, title)))
