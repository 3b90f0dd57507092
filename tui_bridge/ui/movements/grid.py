"""The movement as rounds by tables, with a cursor."""

from collections.abc import Collection

from rich.text import Text
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from tui_bridge.movements.movement import Movement, Place
from tui_bridge.ui.widgets.fields import plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_FAULT, _CHANGED = "!", "*"


class MovementGrid(StudioMixin, DataTable[Text]):
    def __init__(self) -> None:
        super().__init__(cell_padding=0)
        self._layout_for: object = None

    @property
    def place(self) -> Place:
        return Place(self.cursor_row + 1, self.cursor_column + 1)

    def show(
        self, movement: Movement, faulty: Collection[Place], changed: Collection[Place]
    ) -> None:
        cells = {place: str(meeting) for place, meeting in movement.meetings()}
        width = max(map(len, cells.values()))
        self._lay_out(len(movement.rounds), movement.table_count, width + 2)
        for row in range(self.row_count):
            for column in range(movement.table_count):
                place, at = Place(row + 1, column + 1), Coordinate(row, column)
                mark = _FAULT if place in faulty else _CHANGED if place in changed else " "
                tone = {_FAULT: "bad", _CHANGED: "accent"}.get(mark)
                tone = tone or (None if place in movement.played else "muted")
                text = f" {cells.get(place, ''):{width}}{mark}"
                cell = plain(text, self.painter.style(tone) if tone else "")
                if cell != self.get_cell_at(at):
                    self.update_cell_at(at, cell)

    def _lay_out(self, rounds: int, tables: int, width: int) -> None:
        if self._layout_for == (rounds, tables, width, self.tr):
            return
        self._layout_for, cursor = (rounds, tables, width, self.tr), self.cursor_coordinate
        self.clear(columns=True)
        for table in range(1, tables + 1):
            heading = f" {self.tr('movement.card.table_number', table=table)}"
            self.add_column(plain(heading), width=max(width, len(heading)))
        for number in range(1, rounds + 1):
            self.add_row(*[plain("")] * tables, label=plain(f"{number:3} "))
        self.cursor_coordinate = cursor
