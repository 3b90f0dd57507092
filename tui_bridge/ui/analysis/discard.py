"""The preferans discard: every two cards to lay away, ranked by expected score."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from tui_bridge.analysis.discard.talon import BIDS, Lead, Talon, parse_twelve
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.wording import discard_text, figure, percent
from tui_bridge.game import MISERE, PREFERANS, Card, Hand, Problem
from tui_bridge.game.scoring import Stakes
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.base import AnalysisScreen, revealed_problem
from tui_bridge.ui.analysis.charts import narrow_table
from tui_bridge.ui.analysis.stakes_form import chosen_stakes, stakes_fields
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import Field, Form, plain

if TYPE_CHECKING:
    from tui_bridge.analysis.discard.ranking import RankedDiscard, Ranking
    from tui_bridge.compute.runner import Runner

_ROW = "{:<7} {:>8} {:>11} {:>11}"


@dataclass(frozen=True)
class DiscardQuestion:
    talon: Talon
    stakes: Stakes
    taken: tuple[Card, ...] = ()
    """Which two of the cards the defenders saw as the talon, if that is known."""


def open_discard(app: Studio) -> None:
    job = app.jobs.detached(DiscardScreen.JOB)
    question = job.question if job else None
    with suppress(BridgeError):
        stakes = Stakes(PREFERANS, rules=app.rules)
        question = question or DiscardQuestion(_talon_of(revealed_problem(app)), stakes)
    app.push_screen(DiscardScreen(question, job))


def _talon_of(problem: Problem) -> Talon:
    """A contract does not tell how high the auction went, but a misère can only have been bid."""
    return replace(Talon.of(problem), bid=MISERE if problem.contract == MISERE else None)


class DiscardScreen(AnalysisScreen["Ranking"]):
    KEY_GROUP = "discard"
    TITLE_KEY = "discard.title"
    JOB = "analysis.discard"
    DEFAULT_CSS = """
    DiscardScreen OptionList { width: 42; height: 1fr; max-height: 100%; margin-left: 1; }
    DiscardScreen #detail { width: 1fr; padding-left: 2; }
    """

    def __init__(
        self,
        question: DiscardQuestion | None,
        running: "Job[Ranking] | None" = None,
        starts: bool = False,
    ) -> None:
        super().__init__()
        self._question, self._running_job, self._starts = question, running, starts
        self._form = Form(self._fields(), classes="padded")
        self._list, self._detail = Options(compact=True), Static(id="detail")
        self._note = Static(plain(self.tr("discard.open_cards")), classes="padded warning")

    @property
    def _chosen(self) -> "RankedDiscard | None":
        rows, place = self.latest.rows if self.latest else (), self._list.highlighted or 0
        return rows[place] if place < len(rows) else None

    def compose_body(self) -> ComposeResult:
        tr = self.tr
        keys = ("discard.cards", "common.contract", "layouts.score", "layouts.makes")
        yield self._form
        yield self._note
        yield Static(
            plain(_ROW.format(*(tr(key, game=PREFERANS) for key in keys))),
            classes="padded muted gap",
        )
        yield Horizontal(self._list, self._detail, classes="columns")

    def on_mount(self) -> None:
        if self._running_job:
            self.take_over(self._running_job)
            self.set_focus(self._list)
        elif self._starts:
            self.set_focus(self._list)
            self.start()
        else:
            self.redraw()

    def work(self, runner: "Runner", stop: Stop) -> Iterator["Ranking"]:
        from tui_bridge.analysis.discard.ranking import rank_discards

        if question := self._question:
            yield from rank_discards(question.talon, question.stakes, runner, stop)

    def state_text(self) -> str:
        if not self.latest:
            return super().state_text() or self.tr("discard.ready")
        if not self.is_working:
            return self.tr("discard.done")
        key = "discard.sampling" if self.latest.is_sampling else "discard.solving"
        return self.tr(key, share=percent(Estimate(self.latest.share_done), 0))

    def draw(self) -> None:
        place = self._list.highlighted or 0
        self._list.set_options(map(self._row, self.latest.rows if self.latest else ()))
        self._list.highlighted = place
        self._note.update(plain(self.tr(self.latest.note if self.latest else "discard.open_cards")))
        self._draw_detail()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        return action == "run" or super().check_action(action, parameters)

    def action_run(self) -> None:
        values = self._form.values
        talon = Talon(
            parse_twelve(values["hand"], self.painter.notation), values["lead"], values["bid"]
        )
        stakes = chosen_stakes(Stakes(PREFERANS, rules=self.studio.rules), values)
        old = self._question
        taken = old.taken if old and old.talon.hand == talon.hand else ()
        self._question = DiscardQuestion(talon, stakes, taken)
        self.latest = None
        self.set_focus(self._list)
        self.start()

    @on(Options.OptionSelected)
    @on(Input.Submitted)
    def action_choose(self) -> None:
        """From the form it starts the ranking, and from the ranking it sets up the play."""
        if problem := self._deal_to_play():
            self.session.set_up(problem)
            self.dismiss(None)
        elif not (self._list.has_focus and self.is_working):
            self.action_run()

    def action_play(self) -> None:
        """Straight to declarer's seat, so that the defenders' cards are never seen."""
        from tui_bridge.ui.advice.hidden_play import declare

        if problem := self._deal_to_play():
            declare(self.studio, problem)
            self.dismiss(None)

    def _deal_to_play(self) -> Problem | None:
        row, question = self._chosen, self._question
        if not (self._list.has_focus and row and question):
            return None
        problem = question.talon.problem(row.discards[0], row.best.contract, self.session.problem)
        return problem.with_talon(question.taken) if question.taken else problem

    def action_background(self) -> None:
        if self.job:
            self.job.measure = lambda ranking: ranking.share_done
            self.job.detach(self._question)
        self.dismiss(None)

    def _fields(self) -> list[Field]:
        tr, question = self.tr, self._question
        talon = question and question.talon
        leads = {lead: tr(f"discard.leads.{lead.value}") for lead in Lead}
        bids = {None: tr("discard.any_bid")} | {bid: tr.word(bid) for bid in (*BIDS, MISERE)}
        return [
            Field(
                "hand",
                tr("discard.field.hand"),
                self.painter.notation.hand_to_edit(talon.hand if talon else self._known_cards()),
            ),
            Field("lead", tr("discard.field.lead"), talon and talon.lead, leads),
            Field("bid", tr("discard.field.bid"), talon and talon.bid, bids),
            *stakes_fields(question.stakes if question else Stakes(PREFERANS), tr),
        ]

    def _known_cards(self) -> Hand:
        """Declarer's ten on the table, if there are such, to which the talon can be added."""
        problem = self.session.problem
        if not (problem and problem.game is PREFERANS and problem.declarer):
            return Hand()
        is_shown = problem.declarer not in self.session.hidden
        return problem.deal[problem.declarer] if is_shown else Hand()

    def _row(self, row: "RankedDiscard") -> Text:
        cards, best = discard_text(row.discards[0], self.tr), row.shown
        contract = self.tr.word(best.contract) + (self.latest.mark(row) if self.latest else "")
        score, chance = figure(best.score, signed=True), percent(best.chance)
        return self.painter.prose(_ROW.format(cards, contract, score, chance))

    @on(Options.OptionHighlighted)
    def _draw_detail(self) -> None:
        row, tr = self._chosen, self.tr
        if row is None:
            self._detail.update("")
            return
        rows = [
            [tr.word(each.contract), figure(each.score, signed=True), percent(each.chance, 0)]
            for each in (*row.by_level, *row.by_strain[1:])
        ]
        head = ["", tr("layouts.score"), tr("layouts.makes")]
        table = narrow_table([head, *rows], self.painter)
        same = ", ".join(discard_text(discard, tr) for discard in row.discards[1:])
        note = self.painter.prose(tr("discard.same", discards=same) if same else "")
        advice = map(self.painter.prose, self._hidden_advice(row))
        self._detail.update(Text("\n").join([*advice, table, note]))

    def _hidden_advice(self, row: "RankedDiscard") -> list[str]:
        hidden, tr = row.hidden, self.tr
        if not hidden:
            return []
        how_often = {0.0: "never", 1.0: "only"}.get(hidden.share, "mix")
        lines = [tr(f"discard.{how_often}", share=f"{hidden.share:.0%}")]
        lines += [tr("discard.first_card", card=hidden.lead)] if hidden.lead else []
        return [*lines, "", tr("discard.if_seen")]
