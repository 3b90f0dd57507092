"""What is known of a position, and which of it each value mode shows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tui_bridge.game import Card, Position


class Shown(NamedTuple):
    tricks: int
    is_best: bool


@dataclass(frozen=True)
class Findings:
    """Trick counts are the counted side's totals. What is not yet known is None."""

    position: Position
    outcome: int | None = None
    values: dict[Card, int] | None = None
    line: tuple[Card, ...] | None = None

    @staticmethod
    def of(position: Position) -> "Findings":
        if position.is_over:
            return Findings(position, position.tricks_won, {}, ())
        return Findings(position)

    @property
    def is_complete(self) -> bool:
        return self.values is not None and self.line is not None

    @property
    def best_cards(self) -> list[Card]:
        return [card for card, value in (self.values or {}).items() if value == self.outcome]

    def with_values(self, values: dict[Card, int]) -> "Findings":
        choose = max if self.position.wants_more(self.position.to_play) else min
        return replace(self, values=values, outcome=choose(values.values()))

    def carried_to(self, later: Position) -> "Findings":
        """What still holds further on, so that the best line need not blink or change."""
        done = len(self.position.played)
        cards = later.played[done:]
        if later.is_over or later.played[:done] != self.position.played:
            return Findings.of(later)
        if self.line is not None and self.line[: len(cards)] == cards:
            return Findings(later, self.outcome, line=self.line[len(cards) :])
        return Findings(later, self.values[cards[0]] if self.values and len(cards) == 1 else None)

    def shown(self, mode: str) -> dict[Card, Shown]:
        """The tricks of the side to play after each card that the mode shows."""
        position, seat = self.position, self.position.to_play
        if mode == "none" or not self.values:
            return {}
        won = tricks_won_by(position, position.is_counted(seat)) if mode.endswith("to_come") else 0
        return {
            card: Shown(position.tricks_for(seat, value) - won, value == self.outcome)
            for card, value in self.values.items()
            if mode.startswith("all") or value == self.outcome
        }


def tricks_won_by(position: Position, counted_side: bool) -> int:
    return position.tricks_won if counted_side else len(position.tricks) - position.tricks_won
