"""The question that the app puts, which the user may change and which lasts for the deal."""

from dataclasses import replace
from typing import Any

from tui_bridge.analysis.advice.question import MOST_LAYOUTS, AdviceQuestion, usual_target
from tui_bridge.analysis.advice.wording import tell_goal
from tui_bridge.game import Problem
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.support.errors import MalformedError
from tui_bridge.ui.dialogs import Field, ask_form
from tui_bridge.ui.studio import Studio


class _LastAsked:
    occasion: object = None
    question = AdviceQuestion()


def _occasion(app: Studio, problem: Problem, view: SeatView) -> object:
    terms = problem.deal, problem.contract, view.strain
    return terms, view.unseen_seats, _is_caught(view), app.preferences.reading


def _is_caught(view: SeatView) -> bool:
    """Then only the number of tricks is left to play for."""
    return view.is_catching and view.tricks_won > 0


def question_for(app: Studio, problem: Problem, view: SeatView) -> AdviceQuestion:
    last = app.kept(_LastAsked, _LastAsked)
    question, preferences = last.question, app.preferences
    if last.occasion != _occasion(app, problem, view):
        target = None if _is_caught(view) else usual_target(problem, view)
        question = AdviceQuestion(target, reads=preferences.reading)
    return replace(question, threads=preferences.threads or None, memory_mb=preferences.memory_mb)


def remember(app: Studio, problem: Problem, view: SeatView, question: AdviceQuestion) -> None:
    last = app.kept(_LastAsked, _LastAsked)
    last.occasion, last.question = _occasion(app, problem, view), question


async def edit_question(app: Studio, view: SeatView, old: AdviceQuestion) -> AdviceQuestion | None:
    tr, is_misere = app.tr, view.objective.avoids_tricks
    targets = [None, *range(not is_misere, view.deal.size + (not is_misere))]
    goals = {target: tell_goal(view, target, tr) for target in targets}
    fields = [
        Field("target", tr("advice.form.goal"), old.target, goals),
        Field("seconds", tr("advice.form.seconds"), round(old.seconds or 0)),
        Field("layouts", tr("advice.form.layouts"), old.layouts or 0),
        Field("seed", tr("advice.form.seed"), old.seed),
    ]
    if basis_of(view) is not Basis.RANDOM:
        fields.append(Field("reads", tr("settings.name.reading"), old.reads))
    values = await ask_form(app, tr("keys.advice.goal"), fields, _check, tr("advice.form.hint"))
    if values is None:
        return None
    values["layouts"] = values["layouts"] or None
    return replace(old, **values)


def _check(values: dict[str, Any]) -> None:
    if min(values["seconds"], values["seed"]) < 0 or not 0 <= values["layouts"] <= MOST_LAYOUTS:
        raise MalformedError("advice.form.bad_number", most=MOST_LAYOUTS)
