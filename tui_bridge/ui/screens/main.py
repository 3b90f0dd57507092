"""The main screen: the table and the three panes beside it."""

from typing import Any

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget

from tui_bridge.ui.base import BaseScreen
from tui_bridge.ui.input.registry import resolve
from tui_bridge.ui.panes.arrangement import CONDITIONS, LINE, PANES, PROBLEMS, TABLE, Slots, arrange
from tui_bridge.ui.panes.line import LinePane
from tui_bridge.ui.panes.table import TableView
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.table import captions, commands, russian_keys
from tui_bridge.ui.widgets.bars import LEAST_HEIGHT, LEAST_WIDTH, KeyBar, TooSmall
from tui_bridge.ui.widgets.mixin import StudioMixin

_LAZY_PANES = {
    PROBLEMS: "tui_bridge.ui.study.problem_pane:ProblemPane",
    CONDITIONS: "tui_bridge.ui.dealing.conditions_pane:ConditionsPane",
}
_TITLE_AT = 3


class Frame(StudioMixin, Container):
    """A pane's border, with its title or the tabs that it shares a place with."""

    def __init__(self, name: str, *children: Widget) -> None:
        super().__init__(*children, id=f"{name}-frame", classes="box")
        self.pane_name = name
        self._tabs: list[tuple[range, str]] = []
        self._captions = Text(), Text()

    def caption(self, title: Text, subtitle: Text) -> None:
        if (title, subtitle) != self._captions:
            self._captions = title, subtitle
            self.border_title = Content.from_rich_text(title)
            self.border_subtitle = Content.from_rich_text(subtitle) if subtitle else None

    def show_tabs(self, names: tuple[str, ...], width: int) -> None:
        labels = [self.tr(f"pane.{name}") for name in names]
        gap = " │ " if len(" │ ".join(labels)) <= width - 2 * _TITLE_AT else "  "
        title, self._tabs = Text(), []
        for name, label in zip(names, labels, strict=True):
            title.append(gap if title else "", self.painter.style("line"))
            self._tabs.append((range(title.cell_len, title.cell_len + len(label)), name))
            style = self.painter.style("heading" if name == self.pane_name else "muted")
            is_marked = name == self.pane_name and len(names) > 1
            title.append(label, style + Style(underline=is_marked or None))
        self.caption(title, Text())

    def on_click(self, event: events.Click) -> None:
        x, y = event.screen_offset - self.region.offset
        for columns, name in self._tabs:
            if y == 0 and x - _TITLE_AT in columns:
                self.studio.spawn(self.studio.show_pane(name))


class MainScreen(BaseScreen[None]):
    AUTO_FOCUS = "TableView"
    KEY_GROUP = "suit_typed"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.table_view, self._line_pane = TableView(), LinePane()
        self._panes: dict[str, Widget] = {TABLE: self.table_view, LINE: self._line_pane}
        self._frames = {
            name: Frame(name, *([self._panes[name]] if name in self._panes else []))
            for name in PANES
        }
        self._slots: Slots = {}
        self._by_recency = list(PANES)

    @property
    def focused_pane(self) -> str:
        around = self.focused.ancestors if self.focused else []
        return next((node.pane_name for node in around if isinstance(node, Frame)), TABLE)

    def shows(self, pane: str) -> bool:
        return self._frames[pane].display

    def compose(self) -> ComposeResult:
        yield Container(*self._frames.values(), id="panes")
        yield KeyBar()
        yield TooSmall()

    def on_mount(self) -> None:
        self.studio.table.view, self.studio.table.on_change = self, self.show_table
        self._arrange()
        self.show_table()

    def on_resize(self, event: events.Resize) -> None:
        self._arrange()
        self.call_after_refresh(self._fill_frames)

    def on_paste(self, event: events.Paste) -> None:
        from tui_bridge.ui.files.opening import take_text

        self.studio.spawn(take_text(self.studio, event.text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """`x` is a rank after a suit, and in a mode, where the contract cannot be changed."""
        if action in russian_keys.RANKS:
            return russian_keys.is_a_rank(self.studio, russian_keys.RANKS[action])
        return action != "lowest" or bool(self.studio.table.suit or self.session.mode)

    def action_rank(self, name: str) -> None:
        russian_keys.play_rank(self.studio, russian_keys.RANKS[name])

    def action_lowest(self) -> None:
        commands.lowest(self.studio)

    def session_changed(self, change: Change) -> None:
        self.show_table()

    def settings_changed(self) -> None:
        self._arrange()
        self.show_table()

    def status_changed(self) -> None:
        title = self.painter.prose(captions.title(self.studio))
        self._frames[TABLE].caption(title, captions.status(self.studio, self.shows(LINE)))

    def show_table(self) -> None:
        self.table_view.redraw()
        self._line_pane.redraw()
        self.status_changed()

    async def show_pane(self, name: str, from_end: bool = False) -> Widget:
        self._by_recency.sort(key=lambda other: other != name)
        self._arrange()
        await self._fill_frames()
        self.status_changed()
        pane = self._panes[name]
        stops = self._stops_in(pane)
        if self.focused not in stops:
            self.set_focus(stops[-1 if from_end else 0] if stops else None)
        return pane

    async def move_focus(self, by: int) -> None:
        """Through the fields of the focused pane, and then on to the next pane."""
        name = self.focused_pane
        stops = self._stops_in(self._panes[name])
        place = stops.index(self.focused) + by if self.focused and self.focused in stops else -1
        if 0 <= place < len(stops):
            self.set_focus(stops[place])
        else:
            await self.show_pane(PANES[(PANES.index(name) + by) % len(PANES)], from_end=by < 0)

    def _stops_in(self, pane: Widget) -> list[Widget]:
        return [widget for widget in self.focus_chain if pane in widget.ancestors_with_self]

    def _slots_for(self, has_conditions: bool) -> Slots:
        width, height = self.app.size
        return arrange(max(width, LEAST_WIDTH), max(height, LEAST_HEIGHT) - 1, has_conditions)

    def _arrange(self) -> None:
        self._slots = self._slots_for(getattr(self._panes.get(CONDITIONS), "holds_any", False))
        focused = self.focused.ancestors if self.focused else []
        for names, region in self._slots.items():
            front = min(names, key=self._by_recency.index)
            for name in names:
                frame = self._frames[name]
                frame.display = name == front
                frame.styles.offset = region.offset
                frame.styles.width, frame.styles.height = region.size
                if name != TABLE:
                    frame.show_tabs(names, region.width)
                if frame in focused and not frame.display:
                    self.set_focus(self.table_view)

    async def _fill_frames(self) -> None:
        """A pane is imported and made when it first shows, or would if it were not empty."""
        with_room = self._slots_for(has_conditions=True)
        for name, reference in _LAZY_PANES.items():
            if (self._frames[name].display or (name,) in with_room) and name not in self._panes:
                self._panes[name] = resolve(reference)()
                await self._frames[name].mount(self._panes[name])
                self._arrange()
