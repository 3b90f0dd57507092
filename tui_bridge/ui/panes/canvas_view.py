"""A widget that shows a canvas, and repaints only the rows that change."""

from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui_bridge.ui.widgets.canvas import Canvas, Row, strip_of
from tui_bridge.ui.widgets.mixin import StudioMixin


class CanvasView(StudioMixin, Widget, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self._rows_drawn: list[Row] = []
        self._strips: dict[int, Strip] = {}
        self._paper = Style()
        self._is_stale = False

    def draw(self) -> Canvas:
        raise NotImplementedError

    def redraw(self) -> None:
        """However often it is asked for, it is done once, before the next frame."""
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self._repaint)

    def render_lines(self, crop: Region) -> list[Strip]:
        # In `render_line` it would be too late: the rows above would come from Textual's cache.
        self._repaint()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._rows_drawn) else Strip.blank(self.size.width)

    def on_resize(self) -> None:
        self.redraw()

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self.redraw()

    def _repaint(self) -> None:
        (width, height), old = self.size, self._rows_drawn
        if not self._is_stale and len(old) == height:
            return
        self._is_stale, self.canvas = False, self.draw()
        if self._paper != self.rich_style:
            self._paper, old = self.rich_style, []
        self._rows_drawn = rows = [self.canvas.row(y, width) for y in range(height)]
        if changed := [y for y, row in enumerate(rows) if y >= len(old) or row != old[y]]:
            self._strips |= {y: strip_of(rows[y], self._paper) for y in changed}
            self.refresh(*(Region(0, y, width, 1) for y in changed))
