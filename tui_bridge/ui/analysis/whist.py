"""Whist or pass, on a preferans defender's ten cards."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.analysis.bidding import wording
from tui_bridge.analysis.bidding.defence import Defence, Verdict
from tui_bridge.analysis.discard.talon import BIDS, Lead
from tui_bridge.game import Hand, Problem, Seat
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.scoring.outcomes import WhistCall
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.charts import narrow_table
from tui_bridge.ui.analysis.stakes_form import stakes_fields
from tui_bridge.ui.analysis.ten_cards import TenCardsScreen
from tui_bridge.ui.widgets.fields import Field, plain

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner


class WhistScreen(TenCardsScreen[Verdict]):
    KEY_GROUP = "whist"
    TITLE_KEY = "whist.title"
    JOB = "analysis.whist"

    def __init__(self) -> None:
        super().__init__()
        self._question: tuple[Defence, Stakes] | None = None
        self._answer = Static(classes="padded gap")

    def fields(self) -> list[Field]:
        tr, (hand, lead) = self.tr, super().fields()
        seats = {True: tr("whist.seats.left"), False: tr("whist.seats.right")}
        calls = {None: tr("whist.unknown")} | {c: wording.call_text(c, tr) for c in WhistCall}
        return [
            hand,
            Field("contract", tr("whist.field.contract"), None, {b: tr.word(b) for b in BIDS}),
            Field("is_first", tr("whist.field.seat"), True, seats),
            Field("partner", tr("whist.field.partner"), None, calls),
            replace(lead, choices={each: tr(f"whist.leads.{each.value}") for each in Lead}),
            Field("talon", tr("whist.field.talon")),
            *(field for field in stakes_fields(self.usual_stakes, tr) if field.name == "players"),
        ]

    def compose_body(self) -> ComposeResult:
        yield self.form
        yield Static(plain(self.tr("whist.open_cards")), classes="padded warning")
        yield self._answer

    def seats_to_offer(self) -> list[Seat]:
        declarer = self.session.problem.declarer if self.session.problem else None
        return [seat for seat in super().seats_to_offer() if seat is not declarer]

    def taken_from(self, problem: Problem, seat: Seat) -> dict[str, Any]:
        values = super().taken_from(problem, seat)
        if declarer := problem.declarer:
            values["contract"] = problem.contract
            values["is_first"] = problem.deal.after(declarer) is seat
            values["lead"] = Lead.of(problem.deal, declarer, problem.leader)
            values["talon"] = self.painter.notation.cards_to_edit(problem.talon)
        return values

    def ask(self, hand: Hand, values: dict[str, Any]) -> None:
        terms = {name: values[name] for name in ("contract", "is_first", "lead", "partner")}
        defence = Defence(hand, talon=Hand.of(read_cards(values["talon"])), **terms)
        defence.check_is_whisted(self.studio.rules)
        self._question = defence, replace(self.usual_stakes, players=values["players"])

    def work(self, runner: "Runner", stop: Stop) -> Iterator[Verdict]:
        from tui_bridge.analysis.bidding.whisting import weigh_calls

        if self._question:
            yield from weigh_calls(*self._question, runner, stop)

    def state_text(self) -> str:
        if not self.latest:
            return super().state_text() or self.tr("bid.ready")
        return self.tr("whist.done", count=self.latest.deals)

    def draw(self) -> None:
        verdict, tr, prose = self.latest, self.tr, self.painter.prose
        if not verdict:
            self._answer.update("")
            return
        table = narrow_table(wording.call_rows(verdict, tr), self.painter)
        parts = (
            prose(wording.verdict_text(verdict, tr)),
            table,
            prose(wording.chances_text(verdict, tr)),
        )
        self._answer.update(Text("\n\n").join(parts))
