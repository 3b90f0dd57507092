"""The conditions editor: a line of text for each holder, with one holder's fields unfolded."""

from collections.abc import Iterable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message as TextualMessage
from textual.widgets import Input, Static

from tui_bridge.dealing import Conditions, Holder
from tui_bridge.dealing.language.fields import field_text, fields_of, with_field
from tui_bridge.dealing.language.presets import presets_of
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.dealing.verdict import Verdict
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.widgets.fields import TextInput, plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_FIELDS = tuple(dict.fromkeys(field for holder in Holder for field in fields_of(holder)))
_EXAMPLES = {
    "bridge": "15-17 balanced",
    "preferans": "5+ spades",
    "side": "25+ 8+ major",
    "hcp": "12-14",
    "shape": "5431",
    "controls": "3+",
    "losers": "5-7",
    "recipe": "AKXXX...",
    "fit": "8+ major",
}


class Blank(TextInput):
    """Only the current one takes the focus, so that tab leaves the editor in one step."""

    def __init__(self, key: Holder | str, editor: "ConditionsEditor") -> None:
        super().__init__(select_on_focus=False)
        self.key, self._editor, self.can_focus = key, editor, False
        self.known = ""
        """The text that the editor has last seen or put here."""

    def show(self, text: str) -> None:
        self.known = self.value = text
        self.cursor_position = len(text) if self.has_focus else 0

    def on_mouse_down(self) -> None:
        self._editor.go_to(self)

    def on_focus(self) -> None:
        self.cursor_position = len(self.value)

    def on_blur(self) -> None:
        self.cursor_position = 0


class ConditionsEditor(StudioMixin, Vertical):
    KEY_GROUP = "terms"
    DEFAULT_CSS = """
    ConditionsEditor { height: 1fr; }
    ConditionsEditor .holders { height: 1fr; min-height: 3; overflow-y: auto; }
    ConditionsEditor .fields { height: auto; }
    ConditionsEditor .holder { width: 5; text-style: bold; }
    ConditionsEditor .field { width: 13; padding-left: 2; }
    ConditionsEditor Blank { width: 1fr; }
    """

    class Changed(TextualMessage):
        """The conditions, or the fault in their text, may have changed."""

    def __init__(
        self,
        conditions: Conditions,
        holders: Iterable[Holder],
        tells_odds: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.conditions = conditions
        self._lines = {holder: Blank(holder, self) for holder in holders}
        self._fields = {field: Blank(field, self) for field in _FIELDS}
        self._labels = {holder: Static(classes="holder") for holder in self._lines}
        self._rows: dict[Holder | str, Horizontal] = {}
        self._faults: dict[Blank, Message] = {}
        self._current = next(iter(self._lines.values()))
        self._current.can_focus = True
        self._unfolded: Holder | None = next(iter(self._lines))
        self._list = Vertical(classes="holders")
        self._form = Vertical(classes="fields")
        self._verdict = Verdict(tells_odds)

    def compose(self) -> ComposeResult:
        with self._list:
            for holder, line in self._lines.items():
                self._rows[holder] = Horizontal(self._labels[holder], line, classes="row")
                yield self._rows[holder]
            with self._form:
                for field, blank in self._fields.items():
                    title = self.painter.prose(self.tr(f"dealing.field.{field}"))
                    label = Static(title, classes="field muted")
                    self._rows[field] = Horizontal(label, blank, classes="row")
                    yield self._rows[field]
        yield self._verdict

    def on_mount(self) -> None:
        self.show(self.conditions)

    @property
    def fault(self) -> Message | None:
        return next(iter(self._faults.values()), None)

    @property
    def holder(self) -> Holder:
        """Whose line or field is current."""
        key = self._current.key
        return key if isinstance(key, Holder) else self._unfolded or Holder.NORTH

    def show(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self._faults.clear()
        for holder, line in self._lines.items():
            line.show(str(conditions[holder]))
        self._unfold(self._unfolded)

    def take_focus(self) -> None:
        self.go_to(self._current)

    def go_to(self, blank: Blank) -> None:
        before, self._current, blank.can_focus = self._current, blank, True
        self.screen.set_focus(blank, scroll_visible=False)
        before.can_focus = before is blank
        self._list.scroll_to_widget(self._rows[blank.key], animate=False)
        self._suggest()

    def action_move_row(self, by: int) -> None:
        self._step(self._blanks(), self._current, by)

    def action_move_seat(self, by: int) -> None:
        self._step(list(self._lines.values()), self._lines[self.holder], by)

    def action_fields(self) -> None:
        holder = self.holder
        self.go_to(self._lines[holder])
        self._unfold(None if holder is self._unfolded else holder)

    async def action_preset(self) -> None:
        holder, presets = self.holder, presets_of(self.conditions.game)
        titles = {text: self.tr(f"dealing.preset.{name}") for name, text in presets.items()}
        if text := await choose(
            self.studio, self.tr("dealing.ui.preset", who=holder.title), titles
        ):
            self._lines[holder].show(text)
            self._read(self._lines[holder])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "preset" or not self.holder.is_partnership

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.action_fields()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if isinstance(blank := event.input, Blank) and blank.value != blank.known:
            blank.known = blank.value
            self._read(blank)

    def _read(self, blank: Blank) -> None:
        """Take in what is typed in a line or a field, and let the other follow."""
        holder = blank.key if isinstance(blank.key, Holder) else self.holder
        line, conditions = self._lines[holder], self.conditions
        try:
            if isinstance(blank.key, Holder):
                self.conditions = conditions.with_text(holder, blank.value)
                self._fill_fields()
            else:
                term = with_field(
                    conditions[holder], holder, blank.key, blank.value, conditions.game
                )
                self.conditions = conditions.with_term(holder, term)
                line.show(str(term))
            self._faults.pop(blank, None)
            self._faults.pop(line, None)
        except BridgeError as error:
            values = {"who": holder.title, "cause": error.message}
            self._faults[blank] = Message("dealing.ui.unread", values)
        self._judge()

    def _fields_of(self, holder: Holder) -> list[str]:
        has_points = self.conditions.game.counts_points
        return [field for field in fields_of(holder) if has_points or field != "hcp"]

    def _blanks(self) -> list[Blank]:
        blanks = []
        for holder, line in self._lines.items():
            fields = self._fields_of(holder) if holder is self._unfolded else ()
            blanks += [line, *(self._fields[field] for field in fields)]
        return blanks

    def _step(self, blanks: list[Blank], start: Blank, by: int) -> None:
        self.go_to(blanks[(blanks.index(start) + by) % len(blanks)])

    def _unfold(self, holder: Holder | None) -> None:
        self._unfolded = holder
        for other, label in self._labels.items():
            name = self.tr.word(other.seats[0], "side" if other.is_partnership else "short")
            label.update(plain(f"{'-' if other is holder else '+'} {name}"))
        for field in self._fields:
            self._rows[field].display = holder is not None and field in self._fields_of(holder)
        if holder is not None:
            self._list.move_child(self._form, after=self._rows[holder])
        self._fill_fields()
        self._suggest()
        self._judge()

    def _fill_fields(self) -> None:
        for field, blank in self._fields.items():
            self._faults.pop(blank, None)
            if (holder := self._unfolded) is not None:
                blank.show(field_text(self.conditions[holder], holder, field))

    def _suggest(self) -> None:
        """The current blank shows an example while it is empty."""
        for blank in self._blanks():
            is_line = isinstance(blank.key, Holder)
            kind = "side" if self.holder.is_partnership else self.conditions.game.name
            example = _EXAMPLES.get(kind if is_line else str(blank.key), "5+")
            is_current = blank is self._current
            blank.placeholder = self.tr("dealing.ui.example", text=example) if is_current else ""
        self.refresh_keys()

    def _judge(self) -> None:
        self.post_message(self.Changed())
        self._verdict.judge(self.conditions, self.fault)
