"""A finished trick, and what would have happened had it gone a little differently."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from tui_bridge.game import Card, Position, Seat
from tui_bridge.study.goal import Judge


class PlayedTrick:
    """The last trick of `after`, in a problem that stood at `start`."""

    def __init__(self, after: Position, start: Position, judge: Judge) -> None:
        self.after, self.judge = after, judge
        self.turns, self.winner = after.tricks[-1]
        self.led = self.turns[0].card.suit
        self.is_won = self.is_ours(self.winner)
        self._given = len(start.trick) if len(after.tricks) == len(start.tricks) + 1 else 0
        self.before: list[Position] = []
        """The position before each card."""
        for _ in self.turns:
            after = after.undo()
            self.before.insert(0, after)

    def is_ours(self, seat: Seat) -> bool:
        return self.judge.goal.is_ours(self.after, seat)

    def plays(self, *, ours: bool) -> Iterator[tuple[Position, Card]]:
        """One side's cards and the position before each, but for those that the problem gives."""
        for before, (seat, card) in list(zip(self.before, self.turns, strict=True))[self._given :]:
            if self.is_ours(seat) == ours:
                yield before, card

    def replayed(self, changes: Mapping[Seat, Card]) -> Position:
        """The position after the same trick with some seats playing another card of the suit."""
        return self.before[0].play_all(changes.get(seat, card) for seat, card in self.turns)

    def fails_with_lead_at(self, position: Position, seat: Seat) -> bool:
        return not self.judge.succeeds(replace(position, to_play=seat))
