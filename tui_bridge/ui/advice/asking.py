"""The question that the app puts, which the user may change and which lasts for the deal."""

from dataclasses import replace
from typing import Any

from tui_bridge.analysis.advice.question import (
    MOST_LAYOUTS,
    AdviceQuestion,
    unseen_seats,
    usual_target,
)
from tui_bridge.analysis.advice.wording import tell_goal
from tui_bridge.game import Position, Problem, Strain
from tui_bridge.support.errors import MalformedError
from tui_bridge.ui.dialogs import Field, ask_form
from tui_bridge.ui.studio import Studio


class _LastAsked:
    occasion: object = None
    question = AdviceQuestion()


def _occasion(problem: Problem, position: Position) -> object:
    return problem.deal, problem.contract, position.strain, unseen_seats(position)


def question_for(app: Studio, problem: Problem, position: Position) -> AdviceQuestion:
    last = app.kept(_LastAsked, _LastAsked)
    question = last.question
    if last.occasion != _occasion(problem, position):
        question = AdviceQuestion(usual_target(problem, position, position.to_play))
    preferences = app.preferences
    return replace(question, threads=preferences.threads or None, memory_mb=preferences.memory_mb)


def remember(app: Studio, problem: Problem, position: Position, question: AdviceQuestion) -> None:
    last = app.kept(_LastAsked, _LastAsked)
    last.occasion, last.question = _occasion(problem, position), question


async def edit_question(
    app: Studio, position: Position, old: AdviceQuestion
) -> AdviceQuestion | None:
    tr, is_misere = app.tr, position.strain is Strain.MISERE
    targets = [None, *range(not is_misere, position.deal.size + (not is_misere))]
    goals = {target: tell_goal(is_misere, target, tr) for target in targets}
    fields = [
        Field("target", tr("advice.form.goal"), old.target, goals),
        Field("seconds", tr("advice.form.seconds"), round(old.seconds or 0)),
        Field("layouts", tr("advice.form.layouts"), old.layouts or 0),
        Field("seed", tr("advice.form.seed"), old.seed),
    ]
    values = await ask_form(app, tr("keys.advice.goal"), fields, _check, tr("advice.form.hint"))
    if values is None:
        return None
    values["layouts"] = values["layouts"] or None
    return replace(old, **values)


def _check(values: dict[str, Any]) -> None:
    if min(values["seconds"], values["seed"]) < 0 or not 0 <= values["layouts"] <= MOST_LAYOUTS:
        raise MalformedError("advice.form.bad_number", most=MOST_LAYOUTS)
