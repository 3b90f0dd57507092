"""What is said of a line, and the line in words."""

from dataclasses import dataclass
from typing import NamedTuple

from tui_bridge.game import Card, Position
from tui_bridge.game.notation import Notation
from tui_bridge.support.errors import Translator

ONLY_MOVE = "!"


class Idea(NamedTuple):
    trick: int
    """Counted from 1."""
    theme: str


@dataclass(frozen=True)
class LineNotes:
    """They hold for every later position on the line too."""

    only_moves: frozenset[Card] = frozenset()
    ideas: tuple[Idea, ...] = ()
    high_after: int | None = None
    """After so many tricks of the deal, the rest are high."""

    def mark(self, card: Card) -> str:
        return ONLY_MOVE if card in self.only_moves else ""

    def tricks_shown(self, position: Position) -> int:
        """Of the whole deal. The trick that is about to be played is always among them."""
        size = position.deal.size
        shown = max(self.high_after or size, len(position.tricks) + 1)
        return shown if size - shown > 1 else size

    def named_ideas(self, say: Translator) -> list[str]:
        return [
            say("line.idea", trick=trick, theme=say(f"library.theme.{theme}"))
            for trick, theme in self.ideas
        ]


class TrickRow(NamedTuple):
    number: int
    leader: str
    cards: str
    winner: str


@dataclass(frozen=True)
class NotedLine:
    start: Position
    cards: tuple[Card, ...]
    notes: LineNotes

    def rows(self, say: Translator) -> list[TrickRow]:
        first, last = len(self.start.tricks), self.notes.tricks_shown(self.start)
        tricks = self.start.play_all(self.cards).tricks[first:last]
        return [
            TrickRow(
                number,
                say(f"seat.short.{turns[0].seat}"),
                " ".join(self._word(card, say) for _, card in turns).rstrip(),
                say(f"seat.short.{winner}"),
            )
            for number, (turns, winner) in enumerate(tricks, first + 1)
        ]

    def remarks(self, say: Translator) -> list[str]:
        """What follows the rows."""
        is_cut = self.notes.tricks_shown(self.start) < self.start.deal.size
        return [say("line.rest_are_high")] * is_cut + self.notes.named_ideas(say)

    def text(self, say: Translator) -> list[str]:
        rows = self.rows(say)
        seats = max((len(row.leader) for row in rows), default=0)
        cards = max((len(row.cards) for row in rows), default=0)
        lines = [f"{n:2} {lead:{seats}}  {trick:{cards}}  {won}" for n, lead, trick, won in rows]
        return lines + self.remarks(say)

    def _word(self, card: Card, say: Translator) -> str:
        notation = Notation.of(say)
        return (notation.card(card) + self.notes.mark(card)).ljust(notation.card_width + 1)
