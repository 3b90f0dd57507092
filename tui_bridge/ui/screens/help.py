"""Help: what can be done now, from the focused pane outwards."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.input.action import Action, by_heading
from tui_bridge.ui.input.key_names import key_list, short_key_name
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

_KEYS_WIDTH = 16


class HelpScreen(FullScreen[None]):
    TITLE_KEY = "app.help"

    def __init__(self, keys: dict[Action, list[str]], advice: str) -> None:
        super().__init__()
        self._keys, self._advice = keys, advice

    def compose_body(self) -> ComposeResult:
        parts: list[RenderableType] = [plain(self._advice)]
        if headlines := [action for action, keys in self._keys.items() if action.headline and keys]:
            parts += ["", self._overview(headlines)]
        for heading, actions in by_heading(self._keys, self.tr).items():
            parts += ["", plain(heading, self.painter.style("heading")), self._table(actions)]
        yield VerticalScroll(Static(Group(*parts)))

    def _overview(self, actions: list[Action]) -> Columns:
        accent, tr = self.painter.style("accent"), self.tr
        keys = (plain(short_key_name(self._keys[action][0], tr), accent) for action in actions)
        pairs = zip(keys, actions, strict=True)
        cells = [Text.assemble(key, " ", action.short_title(tr)) for key, action in pairs]
        return Columns(cells, padding=(0, 3))

    def _table(self, actions: list[Action]) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(width=_KEYS_WIDTH, style=self.painter.style("accent"))
        table.add_column()
        by_palette = plain(f"({self.studio.key_of('app.palette')})", self.painter.style("muted"))
        for action in actions:
            keys = plain(key_list(self._keys[action], self.tr)) or by_palette
            table.add_row(keys, self.painter.prose(action.title(self.tr)))
        return table


def show_help(app: Studio) -> None:
    if isinstance(app.screen, HelpScreen):
        app.screen.dismiss(None)
        return
    keys = {offer.action: keys for offer, keys in app.keyboard.offers_with_keys()}
    listed = {action: keys for action, keys in keys.items() if keys or action.palette}
    is_playing = app.screen is app.main and app.keyboard.reaches("s")
    app.push_screen(
        HelpScreen(listed, app.tr("app.help_play" if is_playing else "app.help_fields"))
    )
