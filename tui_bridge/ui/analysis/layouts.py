"""All layouts of two hidden hands: the live histogram and the expected scores."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tui_bridge.analysis.expectation import best_of, declarer_of, expect_doubles
from tui_bridge.analysis.histogram import Histogram
from tui_bridge.analysis.layouts.export import SEPARATORS, LayoutsCsv
from tui_bridge.analysis.layouts.question import stakes_of
from tui_bridge.analysis.wording import counted_side, figure, grouped, progress_text
from tui_bridge.formats.replacing.guard import guarded
from tui_bridge.game import Problem
from tui_bridge.game.scoring import Stakes
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.base import AnalysisScreen, revealed_problem
from tui_bridge.ui.analysis.charts import HistogramChart, scores_table
from tui_bridge.ui.analysis.layouts_memory import recalled, remember
from tui_bridge.ui.analysis.layouts_question import LayoutsQuestion, ask_discard, ask_options
from tui_bridge.ui.analysis.stakes_form import chosen_stakes, stakes_fields
from tui_bridge.ui.dealing.narrow import NarrowScreen
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.files.asking import pick_target, tell_backups
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import Form, plain

if TYPE_CHECKING:
    from tui_bridge.analysis.layouts.counting import LayoutsProgress
    from tui_bridge.compute.runner import Runner


def open_layouts(app: Studio) -> None:
    job = app.jobs.detached(LayoutsScreen.JOB)
    if job:
        app.push_screen(LayoutsScreen(job.question, job))
    elif (problem := _problem_on_table(app)).needs_discard:
        app.spawn(_open_with_discard(app, problem))
    else:
        app.push_screen(LayoutsScreen(recalled(problem)))


async def _open_with_discard(app: Studio, problem: Problem) -> None:
    if completed := await ask_discard(app, problem):
        app.push_screen(LayoutsScreen(recalled(completed)))


def _problem_on_table(app: Studio) -> Problem:
    """The screen shows no hand, so only a mode of play that keeps the answer back forbids it."""
    problem = revealed_problem(app) if app.session.mode else app.session.snapshot()
    problem.check_has_sides()
    return problem


class LayoutsScreen(AnalysisScreen["LayoutsProgress"]):
    KEY_GROUP = "layouts"
    TITLE_KEY = "layouts.title"
    JOB = "analysis.layouts"
    DEFAULT_CSS = """
    LayoutsScreen #question { max-height: 3; }
    LayoutsScreen #left { width: 1fr; max-width: 70; padding: 0 1; }
    LayoutsScreen #right { width: 48; }
    LayoutsScreen .heading, LayoutsScreen #best { height: 1; }
    LayoutsScreen #chart { height: 14; }
    LayoutsScreen #scores { height: 8; }
    """

    def __init__(
        self, question: LayoutsQuestion, running: "Job[LayoutsProgress] | None" = None
    ) -> None:
        super().__init__()
        self._question, self._running_job, self._notices_told = question, running, 0
        self._board_stakes = stakes_of(question.problem, question.layouts.position)
        self._form = Form(stakes_fields(self._board_stakes, self.tr))

    @property
    def _histogram(self) -> Histogram | None:
        return self.latest.histogram if self.latest and not self.latest.histogram.is_blank else None

    @property
    def _stakes(self) -> Stakes:
        return chosen_stakes(
            replace(self._board_stakes, rules=self.studio.rules), self._form.values
        )

    def compose_body(self) -> ComposeResult:
        yield Static(id="question", classes="padded")
        with Horizontal(classes="columns gap"):
            with Vertical(id="left"):
                yield Static(id="mean", classes="heading")
                yield Static(id="chart")
            with Vertical(id="right"):
                yield Static(id="expected", classes="heading")
                yield self._form
                yield Static(id="scores", classes="gap")
                yield Static(id="best", classes="gap")

    def on_mount(self) -> None:
        if self._running_job:
            self.take_over(self._running_job)
        else:
            self.start()

    def on_form_changed(self) -> None:
        self.draw()

    def work(self, runner: "Runner", stop: Stop) -> Iterator["LayoutsProgress"]:
        from tui_bridge.analysis.layouts.checkpoint import checkpoint_folder
        from tui_bridge.analysis.layouts.counting import count_layouts

        layouts, conditions = self._question.layouts, self._question.conditions
        folder = checkpoint_folder()
        return count_layouts(layouts, runner, stop, conditions=conditions, checkpoints=folder)

    def state_text(self) -> str:
        if not self.latest:
            return super().state_text()
        seconds_left = self.latest.seconds_left if self.is_working else None
        return progress_text(self.latest.histogram, seconds_left, self.tr)

    def draw(self) -> None:
        position, tr = self._question.layouts.position, self.tr
        self.set_heading(tr.word(position.strain, "name"))
        texts = {
            "question": self.painter.prose(self._question.describe(tr)),
            "expected": plain(tr("layouts.expected_for", seat=declarer_of(position))),
            **dict.fromkeys(("mean", "chart", "scores", "best"), ""),
            **(self._findings(self._histogram) if self._histogram else {}),
        }
        for name, text in texts.items():
            self.query_one(f"#{name}", Static).update(text)
        if self.latest:
            for notice in self.latest.notices[self._notices_told :]:
                self.studio.say(notice, "warning")
            self._notices_told = len(self.latest.notices)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action == "export":
            return bool(self.latest and self.latest.results)
        if action == "new":
            on_table = self.session.problem and LayoutsQuestion.about(self.session.snapshot())
            return bool(on_table) and on_table != self._question
        return super().check_action(action, parameters)

    async def action_options(self) -> None:
        self._ask(await ask_options(self.studio, self._question))

    async def action_conditions(self) -> None:
        question = self._question
        conditions = await self.studio.ask(NarrowScreen(question.conditions, question.hidden))
        if conditions is not None:
            self._ask(replace(question, conditions=conditions))

    def action_background(self) -> None:
        if self.job:
            self.job.measure = lambda progress: progress.histogram.share_done
            self.job.detach(self._question)
        self.dismiss(None)

    def action_new(self) -> None:
        problem = _problem_on_table(self.studio)
        if problem.needs_discard and not problem.discard:
            problem = problem.with_discard(self._question.problem.discard)
        question = LayoutsQuestion.about(problem)
        self.studio.switch_screen(LayoutsScreen(question))
        remember(question)

    async def action_export(self) -> None:
        names = {sign: self.tr(f"layouts.separators.{name}") for name, sign in SEPARATORS.items()}
        sign, end = await choose(self.studio, self.tr("layouts.separator"), names), self.latest
        app, sources = self.studio, self.studio.session.paths
        if sign and end and (path := await pick_target(app, "layouts.csv", made_from=sources)):
            _export(app, end, path, sign)

    def _ask(self, question: LayoutsQuestion | None) -> None:
        if question and question != self._question:
            self._question, self.latest = question, None
            remember(question)
            self.start()

    def _findings(self, histogram: Histogram) -> dict[str, Any]:
        position, painter, tr = self._question.layouts.position, self.painter, self.tr
        side, mean = counted_side(position, tr), figure(histogram.mean_tricks(), 2)
        texts: dict[str, Any] = {
            "mean": plain(tr("layouts.tricks_of", side=side, mean=mean)),
            "chart": HistogramChart(histogram, painter, tr),
            "scores": plain(tr("layouts.no_scores"), painter.style("muted")),
        }
        if by_doubles := expect_doubles(histogram, position, self._stakes):
            best = best_of(by_doubles[0]).contract
            texts["scores"] = scores_table(by_doubles, self._stakes, painter, tr)
            texts["best"] = painter.prose(
                tr("layouts.best_is", contract=best, game=self._question.problem.game)
            )
        return texts


def _export(app: Studio, end: "LayoutsProgress", path: Path, separator: str) -> None:
    """A job of the app's, so that the file is finished even if the screen is left."""
    total, backups = end.histogram.layouts, list[Message]()

    def write(stop: Stop) -> Iterator[int]:
        with guarded(path, backups.append, stop) as stream:
            yield from LayoutsCsv(stream, separator).write(1, end.results, stop)

    def report(job: Job[int]) -> None:
        if job.state == "done":
            app.say(app.tr("layouts.written", path=str(path), total=grouped(total, app.tr)))
        tell_backups(app, backups)

    title = app.tr("layouts.writing")
    job = app.jobs.start(f"csv {path}", write, on_done=report, title=title, latest_only=True)
    job.measure = lambda written: written / total
