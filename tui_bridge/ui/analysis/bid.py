"""What to bid on ten preferans cards, and the way on to a talon and the discard."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tui_bridge.analysis.bidding import wording
from tui_bridge.analysis.bidding.defence import check_talon
from tui_bridge.analysis.bidding.outlook import LADDER, Outlook
from tui_bridge.analysis.discard.talon import Lead, Talon
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.wording import percent
from tui_bridge.game import PREFERANS, Contract, Hand
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import in_columns
from tui_bridge.ui.analysis.charts import BEST_MARK
from tui_bridge.ui.analysis.discard import DiscardQuestion, DiscardScreen
from tui_bridge.ui.analysis.stakes_form import chosen_stakes, stakes_fields
from tui_bridge.ui.analysis.ten_cards import TenCardsScreen
from tui_bridge.ui.dialogs import ask_text
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import Field, Paragraph, plain

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner

_ROW = "{:1}{:<6}{:>10}{:>8}{:>10}{:>8}"


class _Question(NamedTuple):
    hand: Hand
    lead: Lead
    stakes: Stakes


class BidScreen(TenCardsScreen[Outlook]):
    KEY_GROUP = "bid"
    TITLE_KEY = "bid.title"
    JOB = "analysis.bid"
    DEFAULT_CSS = """
    BidScreen #ladder { width: 45; height: 1fr; margin-left: 1; }
    BidScreen OptionList { height: 1fr; max-height: 100%; }
    BidScreen #detail { width: 1fr; padding-left: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._question: _Question | None = None
        self._best_place: int | None = None
        self._when_opened = self._beyond()
        self._advice, self._header = Paragraph(classes="padded"), Static(classes="muted")
        self._list, self._detail = Options(compact=True), Static(id="detail")

    def fields(self) -> list[Field]:
        return [*super().fields(), *stakes_fields(self.usual_stakes, self.tr)]

    def compose_body(self) -> ComposeResult:
        yield self.form
        yield self._advice
        ladder = Vertical(self._header, self._list, id="ladder")
        yield Horizontal(ladder, self._detail, classes="columns")

    def ask(self, hand: Hand, values: dict[str, Any]) -> None:
        self._question = _Question(hand, values["lead"], chosen_stakes(self.usual_stakes, values))
        self.set_focus(self._list)

    def work(self, runner: "Runner", stop: Stop) -> Iterator[Outlook]:
        from tui_bridge.analysis.bidding.bids import weigh_bids

        if self._question:
            yield from weigh_bids(*self._question, runner, stop)

    def state_text(self) -> str:
        if not self.latest:
            return super().state_text() or self.tr("bid.ready")
        if not self.is_working:
            return self.tr("bid.done")
        return self.tr("bid.refining", share=percent(Estimate(self.latest.share_done), 0))

    def draw(self) -> None:
        outlook, tr, prose = self.latest, self.tr, self.painter.prose
        self._advice.show(prose(wording.advice_text(outlook, tr) if outlook else tr("bid.columns")))
        self._header.update(plain(_ROW.format("", *wording.bid_header(tr)) if outlook else ""))
        best = LADDER.index(outlook.best.contract) if outlook else None
        # The cursor follows the best bid until the user moves it.
        place = best if self._list.highlighted == self._best_place else self._list.highlighted
        rows = enumerate(wording.bid_rows(outlook, tr) if outlook else ())
        self._list.set_options(prose(_ROW.format(BEST_MARK * (n == best), *row)) for n, row in rows)
        self._list.highlighted, self._best_place = place, best
        self._draw_detail()

    @on(Options.OptionHighlighted)
    def _draw_detail(self) -> None:
        lines: list[str] = []
        if self.latest and (bid := self.latest.bids[self._list.highlighted or 0]).talons:
            cells = wording.card_cells(bid, self.tr)
            half = len(cells) // 2
            rows = [[*a, "", *b] for a, b in zip_longest(cells[:half], cells[half:])]
            cards = [" ".join(row) for row in in_columns(rows, left=1)]
            heading = self.tr("bid.by_card", bid=bid.contract)
            lines = [heading, *cards, wording.named_text(bid, self.tr)]
        self._detail.update(Text("\n").join(map(self.painter.prose, lines)))

    @on(Options.OptionSelected)
    def action_choose(self) -> None:
        """From the form it starts the work, and from a bid it goes on to the talon."""
        place = self._list.highlighted
        if self._list.has_focus and self._question and place is not None:
            self.studio.spawn(self._take_talon(self._question, LADDER[place]))
        elif not (self._list.has_focus and self.is_working):
            self.action_run()

    async def _take_talon(self, question: _Question, bid: Contract) -> None:
        tr, read = self.tr, partial(_read_talon, question.hand)
        on_table = self.painter.notation.cards_to_edit(self._talon_on_table(question.hand))
        text = await ask_text(
            self.studio, tr("bid.talon", bid=bid), on_table, tr("bid.talon_hint"), read
        )
        if text is None:
            return
        if self.job:
            self.job.stop()
        taken = read(text)
        talon = Talon(question.hand | taken, question.lead, bid)
        asked = DiscardQuestion(talon, question.stakes, tuple(taken))
        self.app.push_screen(DiscardScreen(asked, starts=True))

    def on_screen_resume(self) -> None:
        """Escape comes back here for another talon, but a chosen discard ends the bidding."""
        if self.is_active and self._beyond() != self._when_opened:
            self.dismiss(None)

    def _beyond(self) -> tuple[object, ...]:
        """What the discard screen changes when it leaves for the table."""
        return self.session.problem, self.studio.jobs.detached(DiscardScreen.JOB)

    def _talon_on_table(self, hand: Hand) -> Hand:
        """The two cards that nobody holds, if the hand is from a deal that lies open."""
        problem = self.session.problem
        if not (problem and self.session.reveals and hand in problem.deal.hands):
            return Hand()
        return Hand() if problem.deal.unknown else PREFERANS.pack - problem.deal.cards


def _read_talon(hand: Hand, text: str) -> Hand:
    """With no text, it is dealt at random."""
    talon = Hand.of(read_cards(text) or random.sample(list(PREFERANS.pack - hand), 2))
    check_talon(talon, hand)
    return talon
