"""What the screens on ten preferans cards share: a form whose hand may come from the table."""

from itertools import cycle
from typing import Any, TypeVar

from textual import on
from textual.widgets import Input

from tui_bridge.analysis.discard.talon import Lead
from tui_bridge.game import PREFERANS, Hand, Problem, Seat
from tui_bridge.game.scoring import Stakes
from tui_bridge.ui.analysis.base import AnalysisScreen
from tui_bridge.ui.widgets.fields import Field, Form

Result = TypeVar("Result")


class TenCardsScreen(AnalysisScreen[Result]):
    """A subclass gives `fields` and `ask`, and may add to `taken_from` and `seats_to_offer`."""

    def __init__(self) -> None:
        super().__init__()
        self._offered = cycle(self.seats_to_offer())
        self.form = Form(self.fields(), classes="padded")

    def fields(self) -> list[Field]:
        """The hand and the first lead."""
        tr = self.tr
        leads = {lead: tr(f"discard.leads.{lead.value}") for lead in Lead}
        return [
            Field("hand", tr("bid.field.hand")),
            Field("lead", tr("discard.field.lead"), None, leads),
        ]

    def ask(self, hand: Hand, values: dict[str, Any]) -> None:
        """Keep the question for `work`, or raise a `BridgeError`."""
        raise NotImplementedError

    def seats_to_offer(self) -> list[Seat]:
        """Those on the table whose ten cards the user may see, declarer first."""
        problem = self.session.problem
        if not (problem and problem.game is PREFERANS):
            return []
        full = [
            seat for seat in problem.deal.seats if len(problem.deal[seat]) == PREFERANS.hand_size
        ]
        shown = [seat for seat in full if seat not in self.session.hidden]
        return sorted(shown, key=lambda seat: seat is not problem.declarer)

    def taken_from(self, problem: Problem, seat: Seat) -> dict[str, Any]:
        """The form's values for a seat on the table."""
        hand = self.painter.notation.hand_to_edit(problem.deal[seat])
        return {"hand": hand, "lead": Lead.of(problem.deal, seat, problem.leader)}

    @property
    def usual_stakes(self) -> Stakes:
        return Stakes(PREFERANS, rules=self.studio.rules)

    def on_mount(self) -> None:
        self.action_take()
        self.redraw()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action == "take":
            return bool(self.seats_to_offer())
        return action == "run" or super().check_action(action, parameters)

    def action_take(self) -> None:
        problem, seat = self.session.problem, next(self._offered, None)
        if problem and seat:
            for name, value in self.taken_from(problem, seat).items():
                self.form.editors[name].value = value

    @on(Input.Submitted)
    def action_run(self) -> None:
        values = self.form.values
        self.ask(self.painter.notation.read_hand(values["hand"], PREFERANS.hand_size), values)
        self.latest = None
        self.start()
