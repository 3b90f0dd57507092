"""The form that says what a lesson asks beyond the conditions on its hands."""

from typing import Any

from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.dealing import Mix
from tui_bridge.game import SEATS, Vulnerability
from tui_bridge.ui.dialogs import Field, Values, ask_form
from tui_bridge.ui.studio import Studio

_TYPED = ("makes", "fails", "tricks", "killing_lead", "par", "contract")
_BLANK = dict.fromkeys(_TYPED, "") | {"dealer": None, "vulnerable": None, "rotate": False}


async def ask_lesson(app: Studio, mix: Mix, last: Values) -> Values | None:
    """The arguments of `Lesson.parse`."""
    tr = app.tr
    usual = {None: tr("lesson.by_number")}
    choices: dict[str, dict[Any, str]] = {
        "dealer": usual | {seat: tr.word(seat) for seat in SEATS},
        "vulnerable": usual | {each: tr.word(each) for each in Vulnerability},
    }
    fields = [
        Field(name, tr(f"lesson.field.{name}"), value, choices.get(name))
        for name, value in (_BLANK | last).items()
    ]

    def check(values: Values) -> None:
        for conditions, _ in mix.parts:
            Lesson.parse(**values).check(conditions)

    return await ask_form(app, tr("lesson.title"), fields, check, tr("lesson.hint"))
