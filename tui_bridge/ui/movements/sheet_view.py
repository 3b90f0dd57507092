"""A card or a heat map that scrolls under its header. Only the lines in view are drawn."""

from collections.abc import Sequence
from textwrap import wrap

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui_bridge.publish.sheet import Sheet
from tui_bridge.support.text import printable
from tui_bridge.ui.widgets.mixin import StudioMixin


class SheetView(StudioMixin, ScrollView, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self._sheet = Sheet("", (), ())
        self._cells: list[list[str]] = []
        self._notes: list[str] = []

    def show(self, sheet: Sheet) -> None:
        if sheet.heading != self._sheet.heading:
            self.scroll_home(animate=False)
        self._sheet, self._cells = sheet, sheet.aligned() if sheet.rows else []
        self._measure()

    def on_resize(self) -> None:
        self._measure()

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        line = 0 if y == 0 and top < len(self._cells) - 1 else top + y
        if line < len(self._cells):
            name, *others = self._row(line)
            scrolled = Strip(others).crop(left)
            strip = Strip.join([Strip([name]), scrolled])
        else:
            note = self._notes[line - len(self._cells) :][:1]
            tone = self.painter.style("muted") if self._cells else None
            strip = Strip([Segment(printable("".join(note)), tone)])
        return strip.adjust_cell_length(self.size.width, Style()).apply_style(self.rich_style)

    def _row(self, line: int) -> Sequence[Segment]:
        segments = []
        for column, text in enumerate(self._cells[line]):
            heat = self._sheet.heat.get((line - 1, column))
            style = Style(bold=not (line and column)) if heat is None else self.painter.heat(heat)
            segments.append(Segment(printable(self._sheet.gap * bool(column) + text), style))
        return segments

    def _measure(self) -> None:
        room = max(20, self.size.width - 1)
        self._notes = [line for note in self._sheet.notes for line in wrap(note, room)]
        width = len(self._sheet.gap.join(self._cells[0])) if self._cells else 0
        self.virtual_size = Size(width, len(self._cells) + len(self._notes))
        self.refresh()
