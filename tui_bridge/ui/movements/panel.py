"""What the movements screen shows: the measures, the grid and one view."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import Static

from tui_bridge.movements.check import faults
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.movement import Movement, Place
from tui_bridge.publish.sheet import Sheet
from tui_bridge.ui.movements import views
from tui_bridge.ui.movements.grid import MovementGrid
from tui_bridge.ui.movements.sheet_view import SheetView
from tui_bridge.ui.movements.workbench import Workbench
from tui_bridge.ui.widgets.fields import Paragraph, plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_COLUMNS_FOR_SIDE_BY_SIDE = 130


class MovementPanel(StudioMixin, Vertical):
    DEFAULT_CSS = """
    MovementPanel #summary { height: auto; min-height: 2; padding: 0 1; }
    MovementPanel MovementGrid { height: auto; max-height: 50%; }
    MovementPanel #view { border-top: solid $line; border-title-color: $foreground; padding: 0 1; }
    MovementPanel #view:focus-within { border-top: double $accent; border-title-style: bold; }
    MovementPanel.wide #parts { layout: horizontal; }
    MovementPanel.wide MovementGrid { width: auto; max-width: 50%; height: 100%; max-height: 100%; }
    MovementPanel.zoomed MovementGrid {
        width: 100%; max-width: 100%; height: 100%; max-height: 100%;
    }
    """

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.grid, self._sheet_view = MovementGrid(), SheetView()
        self._summary = Static(id="summary")
        self._legend = Paragraph(classes="padded muted")
        self._frame = Vertical(self._sheet_view, id="view")
        self._parts = Container(self.grid, self._frame, id="parts")
        self._view = 0
        self._shown: Movement | None = None
        self._changed: set[Place] = set()
        self._faulty: set[Place] = set()
        self._qf_before: float | None = None
        self.measures: views.Measures | None = None

    def compose(self) -> ComposeResult:
        yield self._summary
        yield self._legend
        yield self._parts

    def on_mount(self) -> None:
        self.follow_bench()

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= _COLUMNS_FOR_SIDE_BY_SIDE, "wide")

    def on_data_table_cell_highlighted(self) -> None:
        if views.VIEWS[self._view] in views.CARD_VIEWS:
            self._show_view()

    def settings_changed(self) -> None:
        self._show_grid()
        self._show_measures()

    def follow_bench(self, is_new: bool = False) -> None:
        """Show the bench's movement, mark what differs from the last one, and rate it."""
        movement, before = self._bench.value, None if is_new else self._shown
        self._shown, self._changed = movement, _differences(before, movement)
        self._qf_before = self.measures.balance.qf if self.measures and self._changed else None
        self._faulty = {fault.place for fault in faults(movement)} if movement else set()
        self.measures = None
        self._show_grid()
        if movement and movement.played and not self._faulty:
            self.start_job(
                "movement.rate",
                lambda stop: views.measure(movement, stop),
                self._take_measures,
                on_done=lambda job: self._show_measures(),
            )
        else:
            self.studio.jobs.drop("movement.rate")
            self._show_measures()

    def turn_view(self, steps: int) -> None:
        self._view = (self._view + steps) % len(views.VIEWS)
        if not self._frame.display:
            self.zoom()
        self._show_view()

    def zoom(self) -> None:
        """Hide the part that lacks the focus, or bring it back."""
        self.toggle_class("zoomed")
        for part in (self.grid, self._frame):
            part.display = part.has_focus_within or not self.has_class("zoomed")

    def _take_measures(self, measures: views.Measures) -> None:
        self.measures = measures
        self._show_measures()

    def _show_grid(self) -> None:
        self._parts.display = self._shown is not None
        meetings = self._shown.meetings() if self._shown else ()
        has_sit_out = any(not meeting.is_played for _, meeting in meetings)
        self._legend.show(*[plain(self.tr("movement.screen.sit_out"))] * has_sit_out)
        if self._shown:
            self.grid.show(self._shown, self._faulty, self._changed)
            if not self.has_focus_within:
                self.screen.set_focus(self.grid if self.grid.display else self._sheet_view)

    def _show_measures(self) -> None:
        if self._shown is None:
            text = plain(self.tr("movement.screen.empty", **self._starting_keys()))
        elif self._faulty:
            count = self.tr("movement.count.faults", count=len(faults(self._shown)))
            text = plain(count, self.painter.style("bad"))
        elif self.measures:
            text = plain(views.summary(self.measures, self._qf_before, self.tr))
        else:
            text = plain("…")
        self._summary.update(text)
        self._show_view()

    def _show_view(self) -> None:
        if self._shown:
            is_sound = self._shown.played and not self._faulty
            view = views.VIEWS[self._view] if is_sound else "check"
            sheet = self._sheet(view, self._shown)
            number = f"{views.VIEWS.index(view) + 1}/{len(views.VIEWS)}"
            self._frame.border_title = plain(f"{sheet.heading} ({number})")
            self._sheet_view.show(sheet)

    def _sheet(self, view: str, movement: Movement) -> Sheet:
        if view == "check":
            return views.check_sheet(movement, self.tr)
        if view in views.CARD_VIEWS:
            evening = Evening(movement, self._bench.set_size)
            return views.card_sheet(view, evening, self.grid.place, self.tr)
        return views.measure_sheet(view, self.measures, self.tr)

    def _starting_keys(self) -> dict[str, str]:
        names = {"make": "make", "open": "open", "type": "edit_text"}
        return {field: self.studio.key_of(f"movement.{name}") for field, name in names.items()}


def _differences(before: Movement | None, now: Movement | None) -> set[Place]:
    """Nothing when the two are not the same shape, and so not versions of one movement."""
    if not before or not now or list(map(len, before.rounds)) != list(map(len, now.rounds)):
        return set()
    return {place for place, meeting in now.meetings() if meeting != before[place]}
