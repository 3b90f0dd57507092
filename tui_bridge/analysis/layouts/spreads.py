"""Cutting the layouts into spreads: one for each shape, as proofs are shared within a shape."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.game import SUITS, Hand
from tui_bridge.solver.spread import Spread

MOST_IN_A_SPREAD = 1_000_000


def spreads_of(layouts: Layouts, most: int = MOST_IN_A_SPREAD) -> Iterator[Spread]:
    """Spreads that hold each layout once. They do not depend on how the cards really lie."""
    suits = [list(layouts.hidden.suit(suit)) for suit in SUITS]
    for lengths in product(*(range(len(cards) + 1) for cards in suits)):
        if sum(lengths) == layouts.places:
            tops = (card for cards, n in zip(suits, lengths, strict=True) for card in cards[:n])
            yield from _halved(layouts, Hand.of(tops), most)


def _halved(layouts: Layouts, share: Hand, most: int) -> Iterator[Spread]:
    """The shape of `share`, split by who holds the top card of its widest suit while too large."""
    position = layouts.with_share(share)
    spread = Spread(position, layouts.first, layouts.second, layouts.hidden)
    if prod(spread.shape) <= most:
        yield spread
        return
    suit = max(SUITS, key=spread.shape.__getitem__)
    cards, length = list(layouts.hidden.suit(suit)), spread.share(suit)
    for holding in (cards[:length], cards[1 : length + 1]):
        half = share - share.suit(suit) | Hand.of(holding)
        pinned = replace(
            layouts, position=layouts.with_share(half), hidden=layouts.hidden.without(cards[0])
        )
        yield from _halved(pinned, half.without(cards[0]), most)
