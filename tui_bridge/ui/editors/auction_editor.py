"""The editor of an auction, which sets contract and declarer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from tui_bridge.game import PASSED_OUT, Auction, Call, Problem, Seat
from tui_bridge.game.seats import dealer_of
from tui_bridge.publish.grids import auction_grid
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.text import printable
from tui_bridge.ui.editors.editor import Editor
from tui_bridge.ui.editors.problem_fields import seat_choices
from tui_bridge.ui.widgets.fields import Field, Form

_COLUMN = 10


class AuctionEditor(Editor):
    KIND = "auction"
    TITLE_KEY = "publish.auction"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = "AuctionEditor .body { padding: 0 1; } AuctionEditor #deal { width: 34; }"

    def __init__(
        self, base: Problem | None, place: int, fields: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(base, place, fields)
        dealer = Field(
            "dealer", self.tr("common.dealer"), self.fields["dealer"], seat_choices(self.tr)
        )
        self._form = Form([dealer, Field("calls", self.tr("editor.calls"), self.fields["calls"])])
        self._calls = Static()

    def fields_of(self, problem: Problem) -> Mapping[str, str]:
        auction = problem.auction or Auction(problem.dealer or dealer_of(problem.board or 1))
        return {"dealer": str(auction.first), "calls": " ".join(printable(str(auction)).split())}

    def problem(self) -> Problem:
        if self.fields == self.fields_of(self.base):
            return self.base
        auction = self._auction()
        old = self.base.auction.calls if self.base.auction else ()
        calls = (*map(_with_commentary, auction.calls, old), *auction.calls[len(old) :])
        problem = self.base.with_auction(replace(auction, calls=calls))
        is_same = (problem.strain, problem.declarer) == (self.base.strain, self.base.declarer)
        return problem if is_same else replace(problem, task=None)

    def verdict(self, problem: Problem) -> str:
        auction = self._auction()
        if not auction.contract:
            return self.tr("editor.to_call", seat=auction.to_call)
        if auction.contract == PASSED_OUT:
            return self.tr("publish.passed_out")
        return self.tr("publish.by", contract=auction.contract, seat=auction.declarer)

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield Static(self.painter.prose(self.tr("editor.calls_hint")), classes="muted")
        with Horizontal(classes="columns gap"):
            yield VerticalScroll(self._calls, classes="fill", can_focus=False)
            yield Static(self.painter.deal(self.base.deal, self.base.hidden), id="deal")

    def on_form_changed(self) -> None:
        self.follow(self._form.values)

    def on_input_submitted(self) -> None:
        with suppress(BridgeError):  # The status line is saying why.
            self.action_accept()

    def follow(self, fields: Mapping[str, str]) -> None:
        super().follow(fields)
        with suppress(BridgeError):
            rows, notes = auction_grid(self._auction(), self.tr)
            lines = ["".join(cell.ljust(_COLUMN) for cell in row) for row in rows]
            self._calls.update(self.painter.prose("\n".join([*lines, "", *notes])))

    def _auction(self) -> Auction:
        return Auction.parse(self.fields["calls"], Seat.parse(self.fields["dealer"]))


def _with_commentary(call: Call, old: Call) -> Call:
    """Marks and commentary are not typed, so a call that stays in its place keeps them."""
    if str(call) != str(old):
        return call
    return replace(call, note=replace(call.note, marks=old.note.marks, comment=old.note.comment))
