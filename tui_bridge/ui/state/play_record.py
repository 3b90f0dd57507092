"""The cards of one play, with the point that undo and redo have reached."""

from collections.abc import Iterable
from typing import NamedTuple

from tui_bridge.game import Card, Position


class Step(NamedTuple):
    card: Card
    by_user: bool = True


class PlayRecord:
    """Undo and redo take a user's card together with those that the program added to it."""

    def __init__(self, opening: Position, cards: Iterable[Card] = (), played: int = 0) -> None:
        self.position = opening
        self.played = 0
        self._steps: list[Step] = []
        for card in cards:
            if card not in self.position.legal_cards():
                break
            self.play(card)
        self.go_to(played)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(step.card for step in self._steps)

    @property
    def future(self) -> tuple[Card, ...]:
        return self.cards[self.played :]

    def play(self, card: Card, by_user: bool = True) -> None:
        """The cards to redo stay if this is the next of them."""
        self.position = self.position.play(card)
        keeps_future = self.future[:1] == (card,)
        end = self.played + 1 if keeps_future else len(self._steps)
        self._steps[self.played : end] = [Step(card, by_user)]
        self.played += 1

    def before_users_card(self) -> int:
        """Where undo leads."""
        return next((n for n in reversed(range(self.played)) if self._steps[n].by_user), 0)

    def after_users_card(self) -> int:
        """Where redo leads."""
        later = range(self.played + 1, len(self._steps))
        return next((n for n in later if self._steps[n].by_user), len(self._steps))

    def go_to(self, played: int) -> None:
        played = max(0, min(played, len(self._steps)))
        for _ in range(self.played - played):
            self.position = self.position.undo()
        self.position = self.position.play_all(self.cards[self.played : played])
        self.played = played
