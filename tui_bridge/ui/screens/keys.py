"""Giving actions other keys."""

from textual.app import ComposeResult
from textual.widgets.option_list import Option

from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dialogs import ask_text
from tui_bridge.ui.input.action import Action, by_heading
from tui_bridge.ui.input.registry import KeyMap
from tui_bridge.ui.screens.palette import action_row
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import plain

_ROW_WIDTH = 76


class KeysScreen(FullScreen[None]):
    TITLE_KEY = "settings.keys_title"
    KEY_GROUP = "remap"

    def __init__(self) -> None:
        super().__init__()
        self._list = Options(compact=True)

    def compose_body(self) -> ComposeResult:
        yield self._list

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        app, place, options = self.studio, self._list.highlighted, []
        remappable = (action for action in app.keymap.actions.values() if action.remappable)
        for heading, actions in by_heading(remappable, self.tr).items():
            options.append(Option(plain(heading, self.painter.style("heading")), disabled=True))
            options += [
                Option(action_row(app, action, _ROW_WIDTH), action.id) for action in actions
            ]
        self._list.set_options(options)
        self._list.highlighted = place or 1

    def on_option_list_option_selected(self) -> None:
        self.studio.spawn(self.action_change())

    async def action_change(self) -> None:
        if action := self._chosen():
            keys = await ask_text(
                self.studio,
                action.title(self.tr),
                ",".join(self.studio.keymap.keys(action)),
                self.tr("settings.keys_hint", keys=action.keys or self.tr("common.none")),
                check=lambda text: self._with_keys(action, text),
            )
            if keys is not None:
                self.studio.set_preferences(keys=self._with_keys(action, keys))

    def action_reset(self) -> None:
        if action := self._chosen():
            self.studio.set_preferences(keys=self._with_keys(action, action.keys))

    def _chosen(self) -> Action | None:
        option = self._list.highlighted_option
        return self.studio.keymap.actions.get(option.id or "") if option else None

    def _with_keys(self, action: Action, keys: str) -> dict[str, str]:
        """The user's keys with this change. Raises the fault that it would bring."""
        chosen = {name: old for name, old in self.preferences.keys.items() if name != action.id}
        if keys != action.keys:
            chosen[action.id] = keys
        for fault in KeyMap(chosen).faults:
            if fault not in self.studio.keymap.faults:
                raise BridgeError(fault)
        return chosen
