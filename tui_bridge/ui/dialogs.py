"""Asking the user. Every text is already translated, and none is read as markup."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Input, Static

from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import Field, Form, plain

__all__ = ["Field", "ask_form", "ask_text", "choose", "confirm", "tell"]

T = TypeVar("T")
Values = dict[str, Any]


class Confirm(Dialog[bool]):
    KEY_GROUP = "confirm"

    def __init__(self, question: str, yes: str | None, no: str | None) -> None:
        super().__init__(classes="untitled")
        self._question = question
        self._answers = {"yes": yes or self.tr("common.yes"), "no": no or self.tr("common.no")}

    def compose_body(self) -> ComposeResult:
        yield Static(self.painter.prose(self._question))
        with Horizontal(classes="row gap"):
            for name, label in self._answers.items():
                yield Button(plain(label), name=name, compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.name == "yes")

    def action_answer(self, is_yes: bool) -> None:
        self.dismiss(is_yes)

    def action_other(self) -> None:
        self.focus_next()


class Choose(Dialog[int]):
    KEY_GROUP = "dialog"

    def __init__(self, title: str, labels: list[str | Text], current: int) -> None:
        super().__init__()
        self.set_heading(plain(title, self.painter.style("heading")))
        self._list = Options(*map(self._shown, labels), compact=True)
        self._list.highlighted = current

    def compose_body(self) -> ComposeResult:
        yield self._list

    @on(Options.OptionSelected)
    def action_accept(self) -> None:
        self.dismiss(self._list.highlighted)


class AskForm(Dialog[Values]):
    KEY_GROUP = "dialog"

    def __init__(
        self,
        title: str,
        fields: Iterable[Field],
        check: Callable[[Values], object] | None = None,
        hint: str = "",
    ) -> None:
        super().__init__()
        self.set_heading(plain(title, self.painter.style("heading")))
        self._form, self._check, self._hint = Form(fields), check, hint

    def compose_body(self) -> ComposeResult:
        yield self._form
        if self._hint:
            yield Static(self.painter.prose(self._hint), classes="muted gap")

    @on(Input.Submitted)
    def action_accept(self) -> None:
        try:
            values = self._form.values
            if self._check:
                self._check(values)
        except BridgeError as error:
            self.refuse(error.message)
        else:
            self.dismiss(values)


class Tell(Dialog[None]):
    def __init__(self, title: str, text: str | Text) -> None:
        super().__init__(classes="wide")
        self.set_heading(plain(title, self.painter.style("heading")))
        self._text = self._shown(text)

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(self._text))

    def key_enter(self, event: events.Key) -> None:
        event.stop()  # Or it would reach a field of the screen below.
        self.dismiss(None)


async def confirm(
    app: Studio, question: str, yes: str | None = None, no: str | None = None
) -> bool:
    return bool(await app.ask(Confirm(question, yes, no)))


async def choose(
    app: Studio, title: str, choices: Mapping[T, str | Text], current: T | None = None
) -> T | None:
    values = list(choices)
    place = values.index(current) if current is not None and current in values else 0
    chosen = await app.ask(Choose(title, list(choices.values()), place))
    return None if chosen is None else values[chosen]


async def ask_form(
    app: Studio,
    title: str,
    fields: Iterable[Field],
    check: Callable[[Values], object] | None = None,
    hint: str = "",
) -> Values | None:
    """`check` refuses the values by raising a `BridgeError`."""
    return await app.ask(AskForm(title, fields, check, hint))


async def ask_text(
    app: Studio,
    title: str,
    value: str = "",
    hint: str = "",
    check: Callable[[str], object] | None = None,
) -> str | None:
    def check_text(values: Values) -> object:
        return check(values["text"]) if check else None

    values = await ask_form(app, title, [Field("text", "", value)], check_text, hint)
    return None if values is None else str(values["text"])


async def tell(app: Studio, title: str, text: str | Text) -> None:
    await app.ask(Tell(title, text))
