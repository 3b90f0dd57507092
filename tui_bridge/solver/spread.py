"""The layouts of two hidden hands that share one shape: the work unit of an all-layouts run."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb

from tui_bridge.game import SUITS, Hand, Position, Seat, Suit


@dataclass(frozen=True)
class Spread:
    """Every way to share `hidden` between two seats, keeping the suit lengths of `position`.

    `hidden` is among the cards that those seats still hold; their other cards stay where they are.
    A layout is an index into `holdings` for each suit.
    """

    position: Position
    first: Seat
    second: Seat
    hidden: Hand

    def share(self, suit: Suit) -> int:
        """How many of a suit's hidden cards the first seat holds."""
        return len(self.position.hands[self.first] & self.hidden.suit(suit))

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return tuple(comb(len(self.hidden.suit(suit)), self.share(suit)) for suit in SUITS)

    def holdings(self, suit: Suit) -> tuple[Hand, ...]:
        """The first seat's possible shares of a suit, in dictionary order from the top card."""
        return _shares(self.hidden.suit(suit), self.share(suit))


@lru_cache(maxsize=256)
def _shares(cards: Hand, size: int) -> tuple[Hand, ...]:
    return tuple(map(Hand.of, combinations(cards, size)))
