"""A list that draws only the rows in view, so that its length costs nothing."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from tui_bridge.ui.widgets.mixin import StudioMixin

_WHEEL_ROWS = 3


class Rows(StudioMixin, Widget, can_focus=True):
    KEY_GROUP = "rows"
    DEFAULT_CSS = "Rows { height: 1fr; }"

    @dataclass
    class Moved(Message):
        row: int

    class Chosen(Message):
        """The row under the cursor was clicked."""

    def __init__(self, draw_row: Callable[[int], Text]) -> None:
        super().__init__()
        self._draw_row = draw_row
        self.count = 0
        self.cursor: int | None = None
        self._top = 0

    def show(self, count: int, cursor: int | None) -> None:
        has_moved = cursor != self.cursor
        self.count, self.cursor = count, cursor
        self._look_from(self._top, follow=has_moved)

    def render(self) -> Text:
        last = min(self.count, self._top + self.size.height)
        return Text("\n", no_wrap=True).join(map(self._line, range(self._top, last)))

    def move_to(self, row: int) -> None:
        row = max(0, min(row, self.count - 1))
        if self.count and row != self.cursor:
            self.show(self.count, row)
            self.post_message(self.Moved(row))

    def action_move_row(self, by: int) -> None:
        self.move_to(0 if self.cursor is None else self.cursor + by)

    def action_move_page(self, by: int) -> None:
        self.action_move_row(by * self.size.height)

    def action_first(self) -> None:
        self.move_to(0)

    def action_last(self) -> None:
        self.move_to(self.count - 1)

    def on_click(self, event: events.Click) -> None:
        row = self._top + event.y
        if row == self.cursor:
            self.post_message(self.Chosen())
        elif row < self.count:
            self.move_to(row)

    def on_mouse_scroll_down(self) -> None:
        self._look_from(self._top + _WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        self._look_from(self._top - _WHEEL_ROWS)

    def on_resize(self) -> None:
        self._look_from(self._top, follow=True)

    def _look_from(self, top: int, follow: bool = False) -> None:
        height = max(1, self.size.height)
        if follow and self.cursor is not None:
            top = max(self.cursor - height + 1, min(top, self.cursor))
        self._top = max(0, min(top, self.count - height))
        self.refresh()

    def _line(self, row: int) -> Text:
        is_cursor = row == self.cursor
        line = Text.assemble("›" if is_cursor else " ", self._draw_row(row))
        line.truncate(self.size.width, overflow="ellipsis", pad=is_cursor)
        if is_cursor:
            line.stylize(self.painter.style("cursor") if self.has_focus else "bold")
        return line
