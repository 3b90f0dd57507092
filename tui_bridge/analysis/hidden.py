"""What the play tells about two hidden hands, and the layouts that are still possible."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb

from tui_bridge.game import Hand, Position, Seat, Suit
from tui_bridge.support.errors import IllegalError

_NO_CARDS = Hand()


def voids_shown(position: Position) -> dict[Seat, frozenset[Suit]]:
    """The suits in which each seat can hold no card, or it would have had to play one."""
    voids: dict[Seat, set[Suit]] = {seat: set() for seat in position.deal.seats}
    game, trump = position.game, position.strain.trump
    for turns in (*(trick.turns for trick in position.tricks), position.trick):
        for seat, card in turns[1:]:
            led = turns[0].card.suit
            for suit in {led, trump or led}:
                if card not in game.legal_cards(game.pack.suit(suit).with_card(card), led, trump):
                    voids[seat].add(suit)
    return {seat: frozenset(suits) for seat, suits in voids.items()}


def hidden_seats(position: Position, declarer: Seat | None = None) -> tuple[Seat, Seat]:
    """The defenders, or East-West when nobody declares."""
    declarer = declarer or position.declarer or Seat.SOUTH
    side = position.is_counted(declarer)
    first, second = (seat for seat in position.deal.seats if position.is_counted(seat) != side)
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
            cards = " ".join(map(str, strangers))
            raise IllegalError("layouts.not_hidden", cards=cards, first=first, second=second)
        hidden = (position.hands[first] | position.hands[second]) - pinned
        if legal_only:
            voids = voids_shown(position)
            for suit in voids[first] | voids[second]:
                hidden -= hidden.suit(suit)
        return Layouts(position, first, second, hidden)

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
