"""Fields and forms. None blinks, so that an idle app sends nothing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static, TextArea

from tui_bridge.support.errors import MalformedError
from tui_bridge.support.text import printable
from tui_bridge.ui.widgets.mixin import StudioMixin

_MOST_DIGITS = 60


def plain(text: object, style: Style | str = "") -> Text:
    """Text that is shown as it is: never read as markup, and without control characters."""
    shown = Text(printable(str(text)))
    shown.stylize(style)
    return shown


class Paragraph(Static):
    """It takes no room when empty, and lays the screen out again only if its height may change."""

    _text = Text()

    def show(self, *lines: Text) -> None:
        text = Text("\n").join(lines)
        self.display = bool(lines)
        if text != self._text:
            room = self.size.width
            shapes = {
                tuple(line.cell_len > room and line.plain for line in t.split(allow_blank=True))
                for t in (text, self._text)
            }
            self._text = text
            self.update(text, layout=len(shapes) > 1)


class TextInput(Input):
    def __init__(self, value: str | None = None, *arguments: Any, **options: Any) -> None:
        super().__init__(value and printable(value), *arguments, **{"compact": True, **options})
        self.cursor_blink = False

    def on_unmount(self) -> None:
        """Textual would keep it for as long as its screen lives."""
        self.screen.text_selection_started_signal.unsubscribe(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """One line cannot scroll up or down, so those keys are left to the form or list."""
        return action not in ("scroll_up", "scroll_down", "page_up", "page_down")

    def on_paste(self, event: events.Paste) -> None:
        """Keep every line of a paste, where `Input` keeps the first."""
        event.text = " ".join(printable(event.text).splitlines()).expandtabs(1)


class TextBox(TextArea):
    def __init__(self, text: str = "", **options: Any) -> None:
        super().__init__(printable(text), **{"compact": True, **options})
        self.cursor_blink = False

    def watch(self, obj: Any, *arguments: Any, **options: Any) -> None:
        """Watching the app's theme would keep it for good, and no theme is chosen over a box."""
        if obj is not self.app:
            super().watch(obj, *arguments, **options)

    async def on_paste(self, event: events.Paste) -> None:
        event.text = printable("\n".join(event.text.splitlines()))


class Choice(StudioMixin, Widget, can_focus=True):
    """One of a few values, changed with the left and right arrows."""

    KEY_GROUP = "choice"

    @dataclass
    class Changed(Message):
        choice: "Choice"

    def __init__(self, choices: Mapping[Any, str | Text], value: Any = None, **options: Any):
        super().__init__(**options)
        self.set_choices(choices, value)

    @property
    def value(self) -> Any:
        return self._value

    @value.setter
    def value(self, value: Any) -> None:
        self._value = value if value in self._choices else next(iter(self._choices), None)
        self.refresh()

    def set_choices(self, choices: Mapping[Any, str | Text], value: Any = None) -> None:
        self._choices = dict(choices)
        self.value = value

    def render(self) -> Text:
        label = self._choices.get(self._value, "")
        shown = label if isinstance(label, Text) else self.painter.prose(label)
        ends = ("‹ ", " ›") if self.has_focus else ("  ", "")
        return Text.assemble(ends[0], shown, ends[1], no_wrap=True, overflow="ellipsis")

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if event.x < 2 else 1)

    def action_step(self, by: int) -> None:
        if values := list(self._choices):
            self.value = values[(values.index(self._value) + by) % len(values)]
            self.post_message(self.Changed(self))


@dataclass(frozen=True)
class Field:
    """With choices or a truth value it is a `Choice`; otherwise a whole number or a text."""

    name: str
    label: str
    value: Any = ""
    choices: Mapping[Any, str | Text] | None = None


class Form(StudioMixin, Vertical):
    """A row for each field."""

    KEY_GROUP = "form"

    @dataclass
    class Changed(Message):
        form: "Form"
        name: str

    def __init__(self, fields: Iterable[Field], **options: Any) -> None:
        super().__init__(**options)
        self.box: FormBox | None = None
        self._fields = {field.name: field for field in fields}
        self._labels = {name: Static(classes="label") for name in self._fields}
        self.editors = {name: self._editor(field) for name, field in self._fields.items()}
        self._rows = {
            name: Horizontal(self._labels[name], editor, classes="row")
            for name, editor in self.editors.items()
        }

    def compose(self) -> ComposeResult:
        self._write_labels()
        yield from self._rows.values()

    @property
    def values(self) -> dict[str, Any]:
        """Raises `MalformedError` if a number is not one."""
        return {name: self.value_of(name) for name in self._fields}

    def value_of(self, name: str) -> Any:
        field, editor = self._fields[name], self.editors[name]
        if isinstance(editor, Choice) or not isinstance(field.value, int):
            return editor.value
        try:
            return int(editor.value.strip()[:_MOST_DIGITS])
        except ValueError:
            raise MalformedError("app.whole_number", name=field.label) from None

    def reword(self, fields: Iterable[Field]) -> None:
        """Give the same fields other labels and choices, and leave the focus where it is."""
        for field in fields:
            self._fields[field.name] = field
            if isinstance(editor := self.editors[field.name], Choice):
                editor.set_choices(self._choices_of(field), field.value)
        self._write_labels()

    def show(self, name: str, is_shown: bool) -> None:
        self._rows[name].display = is_shown

    def on_choice_changed(self, event: Choice.Changed) -> None:
        self.post_message(self.Changed(self, event.choice.name or ""))

    def on_input_changed(self, event: Input.Changed) -> None:
        self.post_message(self.Changed(self, event.input.name or ""))

    def _editor(self, field: Field) -> Choice | TextInput:
        if field.choices is not None or isinstance(field.value, bool):
            return Choice(self._choices_of(field), field.value, name=field.name)
        return TextInput("" if field.value is None else str(field.value), name=field.name)

    def _choices_of(self, field: Field) -> Mapping[Any, str | Text]:
        return field.choices or {False: self.tr("common.no"), True: self.tr("common.yes")}

    def _write_labels(self) -> None:
        width = max((cell_len(field.label) for field in self._fields.values()), default=0)
        for name, label in self._labels.items():
            label.update(self.painter.prose(self._fields[name].label))
            label.styles.width = width + 1

    def action_move_row(self, by: int) -> None:
        stops = [*self.editors.values(), self.box]
        editors = [field for field in self.screen.focus_chain if field in stops]
        place = next((n for n, editor in enumerate(editors) if editor is self.screen.focused), 0)
        self.screen.set_focus(editors[(place + by) % len(editors)])


class FormBox(TextBox):
    """A form's last field, of many lines: `up` and `down` leave it from its first and last row."""

    def __init__(self, form: Form, text: str) -> None:
        super().__init__(text)
        self._form, form.box = form, self

    def action_cursor_up(self, select: bool = False) -> None:
        if select or not self.navigator.is_first_wrapped_line(self.cursor_location):
            super().action_cursor_up(select)
        else:
            self._form.action_move_row(-1)

    def action_cursor_down(self, select: bool = False) -> None:
        if select or not self.navigator.is_last_wrapped_line(self.cursor_location):
            super().action_cursor_down(select)
        else:
            self._form.action_move_row(1)
