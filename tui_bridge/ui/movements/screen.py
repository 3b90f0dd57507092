"""The movements screen: editing, making and improving."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult

from tui_bridge.formats import read_file_text
from tui_bridge.formats.replacing.guard import lost_by_rewriting
from tui_bridge.movements.check import require_legal
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import MOST_BYTES, Reading, format_movement, read_movement
from tui_bridge.movements.offers import kind_name
from tui_bridge.publish.movement_report import figure, improvement_line, size_line
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.files.asking import pick_sources, pick_target, written
from tui_bridge.ui.files.paths import exists
from tui_bridge.ui.files.saving import accepts_losing
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.movements import forms, printing
from tui_bridge.ui.movements.panel import MovementPanel
from tui_bridge.ui.movements.text_screen import MovementTextScreen
from tui_bridge.ui.movements.workbench import Workbench
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

if TYPE_CHECKING:
    from tui_bridge.movements.improve import Improvement
    from tui_bridge.movements.make import Draft

Found = TypeVar("Found", "Draft", "Improvement")

_SEARCH = "movement.search"
_WITHOUT_A_MOVEMENT = {"make", "open", "edit_text", "undo", "redo", "leave"}


def open_movements(app: Studio) -> None:
    def recovered() -> Workbench:
        bench = Workbench(app.warn)
        app.at_exit.append(bench.autosaver.finish)
        if bench.recover():
            app.say(app.tr("movement.screen.recovered"))
        return bench

    app.push_screen(MovementScreen(app.kept(Workbench, recovered)))


class MovementScreen(FullScreen[None]):
    KEY_GROUP = "movement"
    TITLE_KEY = "movement.title"

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench, self._panel = bench, MovementPanel(bench)

    @property
    def _movement(self) -> Movement:
        assert self._bench.value is not None
        return self._bench.value

    def compose_body(self) -> ComposeResult:
        yield self._panel

    def on_mount(self) -> None:
        self._show_heading()

    def on_unmount(self) -> None:
        if not self.app.is_running:  # It may end without a call to `wind_up`.
            self._bench.autosaver.finish()

    def settings_changed(self) -> None:
        self._show_heading()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._bench.value is not None or action in _WITHOUT_A_MOVEMENT

    def on_data_table_cell_selected(self) -> None:
        if self._bench.value is not None:
            self.studio.spawn(self.action_edit_table())

    def action_turn_view(self, by: int) -> None:
        self._panel.turn_view(by)

    def action_zoom(self) -> None:
        self._panel.zoom()

    def action_switch(self) -> None:
        self._edit(self._movement.switched({self._panel.grid.place} & self._movement.played.keys()))

    def action_switch_round(self) -> None:
        number = self._panel.grid.place.round
        self._edit(self._movement.switched([p for p in self._movement.played if p.round == number]))

    def action_universal(self) -> None:
        self._edit(self._movement.with_universal_start())

    def action_undo(self) -> None:
        self._bench.undo()
        self._follow_bench()

    def action_redo(self) -> None:
        self._bench.redo()
        self._follow_bench()

    async def action_edit_table(self) -> None:
        movement, place = self._movement, self._panel.grid.place
        if place not in movement:
            await self.action_edit_text()
        elif meeting := await forms.ask_meeting(self.studio, movement, place):
            self._edit(movement.with_meetings({place: meeting}))

    async def action_edit_text(self) -> None:
        text = format_movement(self._bench.value) if self._bench.value else ""
        if movement := await self.studio.ask(MovementTextScreen(text)):
            self._edit(movement)

    async def action_absent(self) -> None:
        movement, measures = self._movement, self._panel.measures
        best = measures.balance.best_absent if measures else []
        if pair := await forms.ask_absent_pair(self.studio, movement, best):
            self._edit(movement.without(pair))

    async def action_make(self) -> None:
        if not await self._may_replace():
            return
        if not (wanted := await forms.ask_what_to_make(self.studio, self._bench.value)):
            return
        threads = self.preferences.threads or None

        def work(stop: Stop) -> Iterator["Draft"]:
            from tui_bridge.movements.make import make_movement

            return make_movement(**wanted, threads=threads, stop=stop)

        def take(draft: "Draft") -> None:
            self._start(replace(draft.movement, title=self.tr.tell(kind_name(draft.kind))))

        self._search(self.tr("movement.making"), work, take)

    async def action_improve(self) -> None:
        movement, threads = self._movement, self.preferences.threads or None
        require_legal(movement)
        if not (options := await forms.ask_how_to_improve(self.studio, movement)):
            return

        def work(stop: Stop) -> Iterator["Improvement"]:
            from tui_bridge.movements.improve import improve_movement

            return improve_movement(movement, **options, threads=threads, stop=stop)

        def take(best: "Improvement") -> None:
            self._edit(best.movement)
            self.set_status(improvement_line(best, self.tr))

        self._search(self.tr("movement.improving"), work, take)

    async def action_open(self) -> None:
        if not await self._may_replace():
            return
        if paths := await pick_sources(self.studio, self.tr("keys.movement.open"), several=False):
            await self._open(paths[0])

    async def action_save(self) -> None:
        suggested = self._bench.path or "movement.txt"
        path = await pick_target(self.studio, suggested, self.tr("keys.movement.save"))
        if path and await self._save(path):
            self.set_status(plain(self.tr("movement.saved", path=path)))
            self._show_heading()

    def action_copy(self) -> None:
        self.studio.copy_to_clipboard(format_movement(self._movement))
        self.set_status(self.tr("movement.screen.copied"))

    async def action_print(self) -> None:
        await printing.print_cards(self.studio, self._bench, self._evening())

    async def action_deal(self) -> None:
        await printing.deal(self.studio, self._bench, self._evening())

    async def action_score(self) -> None:
        from tui_bridge.ui.evening.screen import score_movement

        await score_movement(self.studio, self._evening())

    async def _save(self, path: Path) -> bool:
        app, movement, before = self.studio, self._movement, self._bench.as_in(path)
        lost = None
        if before and exists(path):
            lost = lost_by_rewriting(path, lambda _: format_movement(before).encode())
            if not await accepts_losing(app, path, lost):
                return False
        if not await written(app, path, lambda: format_movement(movement), lost == []):
            return False
        self._bench.mark_saved(path, movement)
        return True

    def _evening(self) -> Evening:
        return Evening(self._movement, self._bench.set_size)

    async def _may_replace(self) -> bool:
        question = self.tr("movement.screen.discard")
        return not self._bench.is_unsaved or await confirm(self.studio, question)

    def _search(
        self, doing: str, work: Callable[[Stop], Iterable[Found]], take: Callable[[Found], None]
    ) -> None:
        """A search that is stopped still hands over its best."""

        def show(found: Found) -> None:
            figures = {"percent": round(100 * found.progress), "qf": figure(found.balance.qf)}
            self.set_status(self.tr("movement.screen.progress", doing=doing, **figures))

        def finish(job: Job[Found]) -> None:
            self.set_status("")
            if job.latest:
                take(job.latest)

        self.set_status(f"{doing}…")
        self.start_job(_SEARCH, work, show, on_done=finish, latest_only=True)

    async def _open(self, path: Path) -> None:
        def read(_: Pace) -> tuple[str, Reading]:
            text = read_file_text(path, MOST_BYTES)
            return text, read_movement(text, str(path))

        if not (found := await wait_for(self.studio, self.tr("opening.reading"), read)):
            return
        text, reading = found
        if reading.is_whole:
            self._start(reading.movement, path)
        elif mended := await self.studio.ask(MovementTextScreen(text)):
            self._start(mended)

    def _start(self, movement: Movement, path: Path | None = None) -> None:
        self._bench.start(movement, path)
        self._follow_bench(is_new=True)

    def _edit(self, movement: Movement) -> None:
        self._bench.edit(movement)
        self._follow_bench()

    def _follow_bench(self, is_new: bool = False) -> None:
        # A search still running is for the movement as it was.
        self.studio.jobs.drop(_SEARCH)
        self.set_status("")
        self._panel.follow_bench(is_new)
        self._show_heading()
        self.refresh_keys()

    def _show_heading(self) -> None:
        bench, parts = self._bench, []
        if bench.value:
            name = bench.path.name if bench.path else bench.value.title
            parts = [size_line(bench.value, self.tr), name]
        self.set_heading(plain("* " * bench.is_unsaved + " · ".join(filter(None, parts))))
