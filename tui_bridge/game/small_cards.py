"""Cards written `x`, as books do for those whose rank does not matter."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tui_bridge.game.cards import SUITS, Hand, Suit
from tui_bridge.game.seats import Seat
from tui_bridge.support.errors import IllegalError

SMALL = re.compile("[XХxх]")  # The Latin letter and its Cyrillic double.


class Sketch(NamedTuple):
    """A hand's named cards, and the suit of each `x`."""

    named: Hand
    small: list[Suit]

    @staticmethod
    def parse(holdings: Sequence[str]) -> "Sketch":
        """From its four holdings, spades first."""
        named = Hand.parse(SMALL.sub("", ".".join(holdings)))
        return Sketch(named, [suit for suit in SUITS for _ in SMALL.findall(holdings[suit])])


def with_small_cards(sketches: Mapping[Seat, Sketch], free: Hand) -> dict[Seat, Hand]:
    """Each `x`, hand by hand, becomes the lowest `free` card of its suit that no hand names."""
    for named, _ in sketches.values():
        free -= named
    hands = {}
    for seat, (hand, small) in sketches.items():
        for suit in small:
            if not free.suit(suit):
                raise IllegalError("editor.no_small_card", suit=suit)
            lowest = min(free.suit(suit))
            hand, free = hand.with_card(lowest), free.without(lowest)
        hands[seat] = hand
    return hands
