"""The recorded play, with each card that cost a trick marked."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Static

from tui_bridge.analysis.reading import board_view, reading_note
from tui_bridge.analysis.unseen import UnseenCard, Verdict, review_unseen
from tui_bridge.analysis.unseen_wording import tell_tally, tell_verdict
from tui_bridge.analysis.wording import cards_text, counted_side, review_summary
from tui_bridge.game import Deal, Position, Problem
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.base import AnalysisScreen, preferred_computer, revealed_problem
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table import captions
from tui_bridge.ui.widgets.fields import plain

if TYPE_CHECKING:
    from tui_bridge.analysis.review import ReviewedCard
    from tui_bridge.compute.runner import Runner

Verdicts = tuple["ReviewedCard", ...]
_CARD_AND_COST = len(" ♠10 -1")
_UNSEEN_JOB = "analysis.review_unseen"


def open_review(app: Studio) -> None:
    problem = revealed_problem(app)
    if not problem.play:
        raise BridgeError("review.no_play")
    if app.session.problem and problem.play != app.session.problem.play:
        problem = replace(problem, result=None)  # It was claimed on another line.
    app.push_screen(ReviewScreen(problem))


def _judge_unseen(
    problem: Problem, preferences: Preferences, first: int, stop: Stop
) -> Iterator[UnseenCard]:
    return review_unseen(problem, preferred_computer(preferences), stop, first=first)


class ReviewScreen(AnalysisScreen[Verdicts]):
    KEY_GROUP = "review"
    TITLE_KEY = "review.title"
    JOB = "analysis.review"
    DEFAULT_CSS = """
    ReviewScreen DataTable { width: auto; height: auto; }
    ReviewScreen #diagram { width: 1fr; padding-left: 1; }
    ReviewScreen .columns { height: auto; }
    """

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._problem = problem
        self._cards, self._players = problem.play, problem.game.players
        self._positions = list(accumulate(problem.play, Position.play, initial=problem.opening()))
        self._grid: DataTable[Text] = DataTable(
            show_header=False, cursor_foreground_priority="renderable"
        )
        self._diagram, self._verdict = Static(id="diagram"), Static(classes="padded gap")
        self._unseen: list[UnseenCard] = []
        self._unseen_job: Job[UnseenCard] | None = None
        """None while the cards are judged with open hands only."""

    @property
    def _verdicts(self) -> Verdicts:
        return self.latest or ()

    @property
    def _chosen(self) -> int:
        row, column = self._grid.cursor_coordinate
        return min(row * self._players + column, len(self._cards) - 1)

    def compose_body(self) -> ComposeResult:
        with Vertical():
            yield Horizontal(self._grid, self._diagram, classes="columns")
            yield self._verdict

    def on_mount(self) -> None:
        self.set_heading(captions.title(self.studio))
        for _ in range(self._players):
            self._grid.add_column("", width=self.tr.mark_width + _CARD_AND_COST)
        for trick, _ in enumerate(self._cards[:: self._players], 1):
            self._grid.add_row(*(Text() for _ in range(self._players)), label=plain(f"{trick:2}"))
        self.start().hold_keys(to_the_end=True)

    def work(self, runner: "Runner", stop: Stop) -> Iterator[Verdicts]:
        from tui_bridge.analysis.review import review
        from tui_bridge.solver.solver import borrowed_solver

        verdicts = self._verdicts
        done = len(verdicts)
        with borrowed_solver(runner.memory_mb) as solver:
            for verdict in review(self._positions[done], self._cards[done:], solver, stop):
                verdicts += (verdict,)
                yield verdicts

    def draw(self) -> None:
        for number in range(len(self._cards)):
            self._grid.update_cell_at(self._place(number), self._card_text(number))
        self._draw_chosen()

    def state_text(self) -> str:
        if len(self._verdicts) < len(self._cards):
            return super().state_text()
        lines = review_summary(self._problem, self._verdicts, self.tr)
        if job := self._unseen_job:
            note = job.error or reading_note(board_view(self._problem), self.preferences.reading)
            lines[:2] = [self._unseen_state(job), self.tr.tell(note)]
        return "\n".join(lines)

    def _unseen_state(self, job: Job[UnseenCard]) -> str:
        done, total = len(self._unseen), len(self._cards)
        if done == total:
            return f"{tell_tally(self._unseen, self.tr)} {self.tr('review.unseen.marks')}"
        key = "review.unseen.progress" if job.is_running else "review.unseen.stopped"
        return self.tr(key, done=done, total=total)

    def action_unseen(self) -> None:
        """Judge on what each player could see, go on after a stop, or put the verdicts away."""
        if self._unseen_job and self._unseen_job.state != "stopped":
            self.studio.jobs.drop(_UNSEEN_JOB)
            self._unseen_job = None
        else:
            work = partial(_judge_unseen, self._problem, self.preferences, len(self._unseen))
            self._unseen_job = self.start_job(
                _UNSEEN_JOB, work, self._judged, on_done=lambda _: self.redraw()
            )
        self.redraw()

    def _judged(self, card: UnseenCard) -> None:
        self._unseen.append(card)
        self.redraw()

    def _unseen_card(self, number: int) -> UnseenCard | None:
        return self._unseen[number] if self._unseen_job and number < len(self._unseen) else None

    def _is_marked(self, number: int) -> bool:
        judged = self._unseen_card(number)
        return judged.verdict is not Verdict.SOUND if judged else bool(self._verdicts[number].cost)

    def action_next_mistake(self) -> None:
        self._go_to_mistake(range(self._chosen + 1, len(self._verdicts)))

    def action_previous_mistake(self) -> None:
        self._go_to_mistake(range(min(self._chosen, len(self._verdicts)))[::-1])

    @on(DataTable.CellSelected)
    def action_go_there(self) -> None:
        self.session.go_to(self._chosen)
        self.dismiss(None)

    def _go_to_mistake(self, numbers: range) -> None:
        found = next((number for number in numbers if self._is_marked(number)), None)
        if found is None:
            self.studio.say(self.tr("review.no_more"))
        else:
            self._grid.cursor_coordinate = self._place(found)

    def _place(self, number: int) -> Coordinate:
        return Coordinate(*divmod(number, self._players))

    def _card_text(self, number: int) -> Text:
        seat, style = self.tr.word(self._positions[number].to_play, "mark"), self.painter.style
        name = seat.ljust(self.tr.mark_width + 1)
        text = Text.assemble((name, style("muted")), self.painter.card(self._cards[number]))
        text.pad_right(len(name) + self.painter.notation.card_width - len(text))
        if number >= len(self._verdicts):
            return text + plain(" ·", style("muted"))
        cost, judged = self._verdicts[number].cost, self._unseen_card(number)
        if judged and judged.verdict is Verdict.LUCKY:
            return text + plain("  ?", style("warning"))
        if judged and judged.verdict is Verdict.BAD_LUCK:
            return text + plain(f"~{cost}".rjust(3), style("muted"))
        return text + plain(f"-{cost}".rjust(3), style("bad")) if cost else text

    @on(DataTable.CellHighlighted)
    def _draw_chosen(self) -> None:
        number, tr = self._chosen, self.tr
        position = self._positions[number]
        self._diagram.update(self.painter.deal(Deal(position.hands, position.deal.absent)))
        trick = cards_text((turn.card for turn in position.trick), tr)
        parts = [tr("review.on_table", cards=trick)] if trick else []
        lines = []
        if number < len(self._verdicts):
            verdict = self._verdicts[number]
            key = "review.mistake" if verdict.cost else "review.fine"
            player, card = self._problem.who_plays(verdict.seat), cards_text([verdict.card], tr)
            if player is not verdict.seat:
                card = tr("review.from_dummy", card=card)
            lines = [tr(key, seat=player, card=card, count=verdict.cost)]
            if verdict.best:
                lines.append(tr("review.right_was", cards=cards_text(verdict.best, tr)))
            if judged := self._unseen_card(number):
                lines = [tell_verdict(judged, tr)]
            if position.is_all_pass:
                parts.append(tr("review.at_most", seat=verdict.seat, tricks=verdict.tricks))
            else:
                side = counted_side(position, tr)
                parts.append(tr("review.after", side=side, tricks=verdict.tricks))
        self._verdict.update(self.painter.prose(f"{'. '.join(lines)}\n{' · '.join(parts)}"))
