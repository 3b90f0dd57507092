"""A finished trick, and what would have happened had it gone a little differently."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

from tui_bridge.game import Card, Position, Seat, Turn
from tui_bridge.study.goal import Judge

T = TypeVar("T")


class PlayedTrick:
    """The last trick of `after`, in a problem that stood at `start`."""

    def __init__(self, after: Position, start: Position, judge: Judge) -> None:
        self.after, self.start, self.judge = after, start, judge
        self.turns, self.winner = after.tricks[-1]
        self.lead = self.turns[0]
        self.led, self.trump = self.lead.card.suit, after.strain.trump
        self.is_won = self.is_ours(self.winner)
        self._given = len(start.trick) if len(after.tricks) == len(start.tricks) + 1 else 0
        self.is_our_lead = self.is_ours(self.lead.seat) and not self._given
        self._answers: dict[object, Any] = {}
        self.before: list[Position] = []
        """The position before each card."""
        for _ in self.turns:
            after = after.undo()
            self.before.insert(0, after)

    def asked(self, question: Callable[["PlayedTrick"], T]) -> T:
        """The answer, worked out only once: one theme often builds on another."""
        if question not in self._answers:
            self._answers[question] = question(self)
        return cast(T, self._answers[question])

    def is_ours(self, seat: Seat) -> bool:
        return self.judge.goal.is_ours(self.after, seat)

    def turn_of(self, seat: Seat) -> Turn:
        return next(turn for turn in self.turns if turn.seat is seat)

    def is_ruff(self, turn: Turn) -> bool:
        return turn.card.suit is self.trump is not self.led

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

    def needs_the_suit(self, before: Position, card: Card) -> bool:
        """Whether the mover could have played another suit, and every other suit fails."""
        working, failing = self.judge.sorted_choices(before)
        had_a_choice = any(choice[0].suit is not card.suit for choice in failing)
        return had_a_choice and all(choice[0].suit is card.suit for choice in working)

    def is_the_only_suit_to_lead(self) -> bool:
        return self.is_our_lead and self.needs_the_suit(self.before[0], self.lead.card)
