"""The pack as a grid that shows who holds each card, for moving single cards."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from tui_bridge.game import SEATS, SUITS, Card, Deal, Hand, Seat, Suit
from tui_bridge.ui.widgets.mixin import StudioMixin

_MARGIN, _CELL = 2, 2


class CardGrid(StudioMixin, Widget, can_focus=True):
    KEY_GROUP = "cards"
    DEFAULT_CSS = "CardGrid { height: 5; }"

    @dataclass
    class Moved(Message):
        card: Card
        seat: Seat | None

    def __init__(self) -> None:
        super().__init__()
        self._deal = Deal((Hand(),) * len(SEATS))
        self._place = 0

    def show(self, deal: Deal) -> None:
        self._deal = deal
        self.refresh()

    @property
    def _pack(self) -> list[Card]:
        return self.painter.notation.in_order(self._deal.game.pack)

    @property
    def _columns(self) -> int:
        return len(self._pack) // len(SUITS)

    @property
    def card(self) -> Card:
        """The card under the cursor."""
        return self._pack[self._place % len(self._pack)]

    def render(self) -> Text:
        ranks = Text(" " * _MARGIN)
        for card in self._pack[: self._columns]:
            is_here = self.has_focus and card.rank == self.card.rank
            rank = self.painter.notation.rank(card).rjust(_CELL)
            ranks.append(rank, self.painter.style("heading" if is_here else "muted"))
        return Text("\n", no_wrap=True).join([ranks, *map(self._row, self.painter.suits)])

    def _row(self, suit: Suit) -> Text:
        row = Text.assemble(self.painter.suit(suit), " ")
        for card in self._deal.game.pack.suit(suit):
            holders = [seat for seat in self._deal.seats if card in self._deal[seat]]
            mark, style = (self.tr.word(holders[0], "short"), "") if holders else ("·", "muted")
            mark, style = ("!", "bad") if len(holders) > 1 else (mark, style)
            style = "cursor" if self.has_focus and card == self.card else style
            row.append(" ").append(mark, self.painter.style(style) if style else "")
        return row

    def on_click(self, event: events.Click) -> None:
        row, column = event.y - 1, (event.x - _MARGIN) // _CELL
        if 0 <= row < len(SUITS) and 0 <= column < self._columns:
            self.action_move_column(row * self._columns + column - self._place)

    def action_move_row(self, by: int) -> None:
        self.action_move_column(by * self._columns)

    def action_give(self, seat: Seat | None) -> None:
        """The cursor moves on, so that a whole deal is one letter a card."""
        self.post_message(self.Moved(self.card, seat))
        self.action_move_column(1)

    def action_move_column(self, by: int) -> None:
        self._place = (self._place + by) % len(self._pack)
        self.refresh()
