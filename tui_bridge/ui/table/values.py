"""What is known of a position, and which of it each value mode shows."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tui_bridge.analysis.line_notes import LineNotes
from tui_bridge.game import Card, Position, Problem, Seat
from tui_bridge.game.results import Result

AGAINST_CONTRACT = "contract"
"""The value mode that shows declarer's result, as `=`, `+1` or `-1`."""


class Shown(NamedTuple):
    figure: str
    is_best: bool
    """Never where all cards are equal."""


@dataclass(frozen=True)
class Findings:
    """Trick counts are the counted side's totals. What is not yet known is None."""

    position: Position
    outcome: int | None = None
    values: dict[Card, int] | None = None
    line: tuple[Card, ...] | None = None
    is_draft: bool = False
    """The line stands in for one that needs the card model, which is still loading."""
    notes: LineNotes | None = None
    earlier: int | None = None
    """The outcome before the last card that was not forced."""
    most: dict[Seat, int] | None = None
    """Each seat's guarantee in an all-pass deal, where `values` are those of the seat to play."""

    @staticmethod
    def of(position: Position) -> "Findings":
        if position.is_over:
            return Findings(position, position.tricks_won, {}, (), notes=LineNotes())
        return Findings(position)

    @property
    def is_complete(self) -> bool:
        return self.values is not None and self.notes is not None

    def with_values(self, values: dict[Card, int]) -> "Findings":
        choose = max if self.position.wants_more(self.position.to_play) else min
        return replace(self, values=values, outcome=choose(values.values()))

    def with_line_of(self, other: "Findings", cards_played: int = 0) -> "Findings":
        if other.line is None:
            return self
        line = other.line[cards_played:]
        return replace(self, line=line, is_draft=other.is_draft, notes=other.notes)

    def carried_to(self, later: Position) -> "Findings":
        """What still holds further on, so that the best line need not blink or change."""
        done = len(self.position.played)
        cards = later.played[done:]
        if later.is_over or later.played[:done] != self.position.played:
            return Findings.of(later)
        if self.line is not None and self.line[: len(cards)] == cards:
            return Findings(later, self.outcome).with_line_of(self, len(cards))
        if self.values and len(cards) == 1 and not later.is_all_pass:
            return Findings(later, self.values[cards[0]])
        return Findings(later)

    def shown(self, mode: str, problem: Problem) -> dict[Card, Shown]:
        """The value of each card that the mode shows."""
        if mode == "none" or not self.values:
            return {}
        differ = len(set(self.values.values())) > 1
        best = self.most[self.position.to_play] if self.most else self.outcome
        return {
            card: Shown(self._figure(value, mode, problem), differ and value == best)
            for card, value in self.values.items()
            if not mode.startswith("best") or value == best
        }

    def _figure(self, value: int, mode: str, problem: Problem) -> str:
        position, seat = self.position, self.position.counts_for(self.position.to_play)
        if position.is_all_pass:
            return str(value - position.tricks_taken(seat) if mode.endswith("to_come") else value)
        if mode == AGAINST_CONTRACT and (result := contract_result(problem, position, value)):
            is_caught = position.objective.avoids_tricks and not result.is_made
            return f"-{result.tricks}" if is_caught else str(result)
        won = tricks_won_by(position, position.is_counted(seat)) if mode.endswith("to_come") else 0
        return str(position.tricks_for(seat, value) - won)


def contract_result(problem: Problem, position: Position, counted: int) -> Result | None:
    """None without a contract to measure by. A level means nothing in an ending."""
    contract, declarer = problem.contract, problem.declarer
    if not (contract and contract.strain and declarer):
        return None
    if position.deal.size < problem.game.hand_size and not position.objective.avoids_tricks:
        return None
    return Result(problem.game, contract, position.tricks_for(declarer, counted))


def last_choice(position: Position) -> Position | None:
    """Where the last card that had a rival was played."""
    while position.played:
        position = position.undo()
        if not position.is_forced:
            return position
    return None


def tricks_won_by(position: Position, counted_side: bool) -> int:
    return position.tricks_won if counted_side else len(position.tricks) - position.tricks_won
