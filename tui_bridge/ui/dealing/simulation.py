"""The simulation screen: deal many boards to the conditions, and see what they add up to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.analysis.simulation import wording
from tui_bridge.analysis.simulation.comparison import Comparison
from tui_bridge.analysis.simulation.frequencies import BOARDS_COUNTED, Frequencies, count_hands
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Mix
from tui_bridge.support.csv_text import csv_text
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dealing.boards import parse_seed
from tui_bridge.ui.dealing.narrow import NarrowScreen
from tui_bridge.ui.dealing.simulation_form import ask_options, compares, question_of
from tui_bridge.ui.dealing.simulation_views import ComparisonView, FrequencyView
from tui_bridge.ui.dealing.state import dealing_state, put_conditions
from tui_bridge.ui.files.asking import save_file
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

_COMPARING, _COUNTING = "simulation", "frequencies"
_PROGRESS_WIDTH = 16


async def open_simulation(app: Studio) -> None:
    dealing_state(app).source()
    screen = SimulationScreen()
    await app.keyboard.hold_for(app.push_screen(screen))
    if not screen.resume():
        await screen.action_options()


class SimulationScreen(FullScreen[None]):
    KEY_GROUP = "simulation"
    TITLE_KEY = "simulation.title"
    DEFAULT_CSS = """
    SimulationScreen .body { padding: 0 1; }
    SimulationScreen .source { height: auto; max-height: 2; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._state = dealing_state(self.studio)
        self._source = Static(classes="source muted")
        self._comparison, self._frequencies = ComparisonView(), FrequencyView()
        self._frequencies.display = False

    def compose_body(self) -> ComposeResult:
        yield from (self._source, self._comparison, self._frequencies)

    def on_mount(self) -> None:
        self._show_source(self._state.source())
        self._show_status()

    @property
    def _is_counting(self) -> bool:
        return self._frequencies.display

    @property
    def _view(self) -> ComparisonView | FrequencyView:
        return self._frequencies if self._is_counting else self._comparison

    @property
    def _job(self) -> Job[Any] | None:
        return self.studio.jobs.get(_COUNTING if self._is_counting else _COMPARING)

    def resume(self) -> bool:
        """Take over a run that was left in the background."""
        if job := self.studio.jobs.get(_COMPARING):
            job.attach(self, self._compared, self._show_status)
        return job is not None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_running = bool(self._job and self._job.is_running)
        needs = {
            "run": not is_running,
            "background": is_running and not self._is_counting,
            "export": self._view.result is not None,
            "next_seat": self._is_counting,
            "previous_seat": self._is_counting,
        }
        return needs.get(action, True)

    async def action_options(self) -> None:
        if values := await ask_options(self.studio, self._state.source(), self._state.simulation):
            self._state.simulation = values | {"game": self._state.game}
            self._switch_to(counting=not compares(values))
            await self.action_run()

    async def action_conditions(self) -> None:
        before = self._state.conditions
        conditions = await self.studio.ask(NarrowScreen(before, before.seats))
        if conditions is not None and conditions != before:
            await put_conditions(self.studio, conditions)
            for name, view in ((_COMPARING, self._comparison), (_COUNTING, self._frequencies)):
                self.studio.jobs.drop(name)
                view.show(None)
            await self.action_run()

    async def action_view(self) -> None:
        self._switch_to(counting=not self._is_counting)
        if not self._job:
            await self.action_run()

    async def action_run(self) -> None:
        values, mix = self._state.simulation, self._state.source()
        seed = parse_seed(values.get("seed", ""))
        self._show_source(mix)
        if self._is_counting:
            self._start(_COUNTING, lambda stop: count_hands(mix, BOARDS_COUNTED, seed, stop))
        elif compares(values) and values.get("game") is self._state.game:
            question = replace(
                question_of(mix, values, self.painter.notation), rules=self.studio.rules
            )
            runner = Runner(self.preferences.threads or None, self.preferences.memory_mb)

            def compare(stop: Stop) -> Iterator[Comparison]:
                from tui_bridge.analysis.simulation.solving import simulate

                return simulate(question, values["boards"], seed, runner, stop)

            self._start(_COMPARING, compare)
        else:
            await self.action_options()

    def action_turn(self, by: int) -> None:
        self._frequencies.turn(by)

    async def action_export(self) -> None:
        rows = self._view.rows()
        app, sources = self.studio, self.studio.session.paths
        await save_file(app, "simulation.csv", lambda _: csv_text(rows), made_from=sources)

    def action_background(self) -> None:
        if self._job:
            self._job.detach()
        self.dismiss(None)

    def _start(self, name: str, work: Callable[[Stop], Iterator[Any]]) -> None:
        self._view.show(None)
        show = self._counted if name == _COUNTING else self._compared
        title = self.tr(self.TITLE_KEY)
        job = self.start_job(
            name, work, show, on_done=self._show_status, title=title, latest_only=True
        )
        job.measure = lambda latest: latest.boards / latest.wanted
        self._show_status()

    def _compared(self, comparison: Comparison) -> None:
        self._comparison.show(comparison)
        if not self._is_counting:
            self._show_source(comparison.question.mix)
        self._show_status()

    def _counted(self, frequencies: Frequencies) -> None:
        self._frequencies.show(frequencies)
        self._show_status()

    def _switch_to(self, counting: bool) -> None:
        self._frequencies.display, self._comparison.display = counting, not counting
        self.set_focus(next(part for part in self._view.query("*") if part.can_focus))
        self._show_status()

    def _show_source(self, mix: Mix) -> None:
        parts = mix.parts
        names = (f"{part.name} ×{share}" for part, share in parts)
        text = parts[0][0].line() if len(parts) == 1 else ", ".join(names)
        self._source.update(plain(text or self.tr("dealing.ui.none")))

    def _show_status(self, _ended: object = None) -> None:
        job, result, tr = self._job, self._view.result, self.tr
        if job and job.error:
            self.refuse(job.error)
        elif not job:
            self.set_status(tr("simulation.idle"))
        elif not result:
            self.set_status(tr("common.working" if job.is_running else "common.stopped"))
        elif job.is_running:
            words = (wording.progress_text(result, tr), wording.time_left_text(result, tr))
            bar = self.painter.bar(result.boards / result.wanted, _PROGRESS_WIDTH)
            self.set_status(bar + plain(" " + ", ".join(filter(None, words))))
        else:
            self.set_status(f"{wording.progress_text(result, tr)}. {tr('simulation.intervals')}")
        self.refresh_keys()
