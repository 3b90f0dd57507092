"""The fourth pane of the main screen: the conditions that boards are dealt to."""

from collections.abc import Awaitable
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.dealing import Conditions
from tui_bridge.game import GAMES
from tui_bridge.ui.base import Pane
from tui_bridge.ui.dealing.editor import ConditionsEditor
from tui_bridge.ui.dealing.state import dealing_state, keep_state, put_conditions
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.input.keyboard import Offer
from tui_bridge.ui.widgets.fields import plain

_MENU = (
    *("open", "save", "save_file", "copy_line", "type_line", "script", "from_deal"),
    *("rotate", "swap_seats", "swap_suits", "switch_game", "clear", "undo", "forget"),
)


class ConditionsPane(Pane):
    KEY_GROUP = "conditions"
    DEFAULT_CSS = """
    ConditionsPane .name, ConditionsPane .hint { height: 1; text-wrap: nowrap; }
    ConditionsPane .name { text-overflow: ellipsis; }
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._state, self._preferred = dealing_state(self.studio), self.preferences.game
        self._state.on_change = self.follow_state

    @property
    def holds_any(self) -> bool:
        return bool(self._state.conditions)

    def compose(self) -> ComposeResult:
        conditions = self._state.conditions
        self._name_line = Static(classes="name heading")
        self._editor = ConditionsEditor(conditions, conditions.holders)
        yield self._name_line
        yield self._editor
        deal, one = (self.studio.key_of(f"dealing.{name}", short=True) for name in ("deal", "next"))
        yield Static(plain(self.tr("dealing.ui.hint", deal=deal, one=one)), classes="hint muted")

    async def follow_state(self) -> None:
        if self._state.conditions.absent is self._editor.conditions.absent:
            self._editor.show(self._state.conditions)
            return
        had_focus = self.has_focus_within
        await self.recompose()
        if had_focus:
            self._editor.take_focus()

    def settings_changed(self) -> None:
        super().settings_changed()
        if self._preferred != self.preferences.game:
            self._preferred = self.preferences.game
            self.studio.spawn(
                put_conditions(self.studio, self._state.sheets[GAMES[self._preferred]])
            )

    def on_conditions_editor_changed(self, event: ConditionsEditor.Changed) -> None:
        conditions = self._editor.conditions
        if conditions != self._state.conditions:
            self._state.conditions = conditions
        self._state.fault = self._editor.fault
        name = conditions.name or self.tr.word(conditions.game)
        if conditions.script:
            key = self.studio.key_of("dealing.script", short=True)
            name = self.tr("script.in_pane", key=key, name=conditions.script.program.title or name)
        self._name_line.update(plain(name), layout=False)

    def on_descendant_blur(self) -> None:
        if not self.has_focus_within:
            keep_state(self.studio)

    async def action_menu(self) -> None:
        names = [name for name in _MENU if self.check_action(name, ())]
        titles = {name: self.tr(f"keys.conditions.{name}") for name in names}
        if name := await choose(self.studio, self.tr("dealing.ui.title"), titles):
            group = "dealing" if name in ("script", "from_deal") else "conditions"
            action = self.studio.keymap.actions[f"{group}.{name}"]
            await self.studio.keyboard.call(Offer(action, self))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"undo": self._state.earlier, "from_deal": self.session.problem}
        return bool(needs.get(action, True))

    def action_rotate(self) -> Awaitable[None]:
        return put_conditions(self.studio, self._state.checked().rotated())

    def action_clear(self) -> Awaitable[None]:
        return put_conditions(self.studio, Conditions(absent=self._state.conditions.absent))

    def action_switch_game(self) -> Awaitable[None]:
        other = next(game for game in self._state.sheets if game is not self._state.game)
        return put_conditions(self.studio, self._state.sheets[other])

    def action_undo(self) -> Awaitable[None]:
        self._state.conditions = self._state.earlier.pop()
        return self.follow_state()
