"""The layouts of two hidden hands that are still possible."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb

from tui_bridge.game import Hand, Position, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError

_NO_CARDS = Hand()


def hidden_seats(position: Position) -> tuple[Seat, Seat]:
    """The defenders, or East-West when nobody declares."""
    first, second = position.objective.opponents_of(position.declarer or Seat.SOUTH)
    return first, second


@dataclass(frozen=True)
class Layouts:
    """Every way to share `hidden` between two seats. A layout is named by the first one's share."""

    position: Position
    first: Seat
    second: Seat
    hidden: Hand
    """The cards that may lie either way."""

    @staticmethod
    def of(
        position: Position,
        seats: tuple[Seat, Seat] | None = None,
        pinned: Hand = _NO_CARDS,
        legal_only: bool = True,
    ) -> "Layouts":
        """Played and `pinned` cards stay where they are.

        With `legal_only` so does any suit that one of the two has shown out of: that rules out
        exactly the layouts in which a card already played would have been a revoke.
        """
        first, second = seats or hidden_seats(position)
        if strangers := pinned - position.deal[first] - position.deal[second]:
            cards = list(strangers)
            raise IllegalError("layouts.not_hidden", cards=cards, first=first, second=second)
        view = SeatView.hiding(position, (first, second))
        hidden = view.loose_cards if legal_only else view.unseen_cards
        return Layouts(position, first, second, hidden - pinned)

    @property
    def places(self) -> int:
        """How many of the hidden cards the first seat holds."""
        return len(self.position.hands[self.first] & self.hidden)

    @property
    def count(self) -> int:
        return comb(len(self.hidden), self.places)

    def shares(self) -> Iterator[Hand]:
        return map(Hand.of, combinations(self.hidden, self.places))

    def sample(self, size: int, chance: random.Random) -> list[Hand]:
        """So many different shares at random, or all if there are no more."""
        numbers = chance.sample(range(self.count), min(size, self.count))
        return [self._share(number) for number in numbers]

    def with_share(self, share: Hand) -> Position:
        """The position in that layout. Its cards cannot be undone."""
        now = self.position
        hands, deal = list(now.hands), now.deal
        for seat, cards in ((self.first, share), (self.second, self.hidden - share)):
            hands[seat] = hands[seat] - self.hidden | cards
            deal = deal.with_hand(seat, deal[seat] - self.hidden | cards)
        return Position(
            deal, now.strain, now.declarer, tuple(hands), now.to_play, now.trick, now.tricks
        )

    def __iter__(self) -> Iterator[Position]:
        return map(self.with_share, self.shares())

    def _share(self, number: int) -> Hand:
        """The share that `shares` gives in that place."""
        cards, places, below = [], self.places, len(self.hidden)
        for card in self.hidden:
            below -= 1
            with_card = comb(below, places - 1) if places else 0
            if number < with_card:
                cards.append(card)
                places -= 1
            else:
                number -= with_card
        return Hand.of(cards)
