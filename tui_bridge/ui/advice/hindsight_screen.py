"""The review after hidden-hands play: each card against what could be known at the time."""

from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import DataTable

from tui_bridge.analysis.advice.hindsight import choices, judged_cards
from tui_bridge.analysis.advice.result import JudgedCard
from tui_bridge.analysis.advice.wording import figure, tell_goal, value_figure
from tui_bridge.game import Problem, Seat
from tui_bridge.ui.advice.asking import question_for
from tui_bridge.ui.advice.screen import AdviceScreen
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.widgets.fields import plain

_COLUMNS = ("trick", "seat", "played", "its_value", "best", "its_value", "verdict")


class HindsightScreen(FullScreen[None]):
    TITLE_KEY = "advice.review.title"
    KEY_GROUP = "hindsight"

    def __init__(self, problem: Problem, side: Seat) -> None:
        super().__init__()
        self._problem, self._choices = problem, list(choices(problem, side))
        self._judged: list[JudgedCard] = []
        self._table = DataTable[Text](cursor_type="row", classes="fill")

    def compose_body(self) -> ComposeResult:
        yield self._table

    def on_mount(self) -> None:
        self._table.add_columns(*(plain(self.tr(f"advice.review.{name}")) for name in _COLUMNS))
        self.action_resume()

    def action_resume(self) -> None:
        waiting = [
            (view, card, question_for(self.studio, self._problem, view))
            for view, card in self._choices[len(self._judged) :]
        ]
        self._tell_progress()
        self.start_job(
            "advice.review", partial(judged_cards, waiting), self._add, on_done=self._finished
        )

    @on(DataTable.RowSelected)
    def action_open(self) -> None:
        if self._judged:
            advice = self._judged[self._table.cursor_row].advice
            self.app.push_screen(AdviceScreen(self._problem, advice.view, advice))

    def _add(self, judged: JudgedCard) -> None:
        self._judged.append(judged)
        card, advice = judged
        best = advice.best if judged.cost else card
        self._table.add_row(
            plain(len(advice.view.tricks) + 1),
            plain(self.tr.word(advice.view.to_play)),
            self.painter.card(card),
            plain(value_figure(advice, advice.value(card))),
            self.painter.card(best),
            plain(value_figure(advice, advice.value(best))),
            self._verdict(judged),
        )
        self.set_heading(tell_goal(advice.view, advice.question.target, self.tr))
        self._tell_progress()

    def _verdict(self, judged: JudgedCard) -> Text:
        if not judged.cost:
            return plain(self.tr("advice.review.right"), self.painter.style("good"))
        cost = figure(judged.advice, judged.cost)
        if judged.is_within_error:
            return plain(self.tr("advice.review.close", cost=cost), self.painter.style("muted"))
        key = "advice.review.costs" if judged.advice.is_exact else "advice.review.costs_about"
        return plain(self.tr(key, cost=cost), self.painter.style("bad"))

    def _tell_progress(self) -> None:
        done, total = len(self._judged), len(self._choices)
        self.set_status(self.tr("advice.review.progress", done=done, total=total))

    def _finished(self, job: Job[JudgedCard]) -> None:
        mistakes = sum(not judged.is_within_error for judged in self._judged)
        if job.state != "done":
            self.set_status(self.tr("advice.review.stopped"))
        elif self._judged:
            self.set_status(
                self.tr("advice.review.summary", total=len(self._judged), mistakes=mistakes)
            )
        else:
            self.set_status(self.tr("advice.review.nothing"))
