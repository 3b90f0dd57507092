"""Counting a preferans hand's tricks suit by suit, as a player does before naming a contract."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import SUITS, Hand, Strain, Suit
from tui_bridge.game.cards import ACE, SEVEN

Hands = NDArray[np.int64]
"""Each is a `Hand.bits`."""
Tricks = NDArray[np.float64]

# A card's tricks: a row for its place in the holding, and a column for the missing cards above it.
# The last row and column stand for all further ones. `tests.fitting.counting` prints these.
PLACES, TOPS_MISSING = 5, 5
_TRUMP = (
    (0.88, 0.36, -0.08, -0.29, -0.37),
    (0.69, 0.28, -0.02, -0.18, -0.3),
    (0.22, 0.16, 0.1, 0.02, -0.01),
    (1.34, 1.38, 1.32, 1.34, 1.34),
    (1.07, 1.13, 1.19, 1.24, 0.0),
)
_SIDE = (
    (1.01, 0.28, 0.0, 0.0, 0.0),
    (1.01, 0.55, 0.19, 0.07, 0.07),
    (0.7, 0.57, 0.44, 0.38, 0.32),
    (1.27, 1.0, 0.9, 0.97, 0.93),
)
BASE = 0.48
_NO_RUFF, _UNGUARDED = 0.35, 1.5
"""What each suit costs without trumps, and what more if the defence can run it."""
_FEWEST_TRUMPS, _TRUMP_SHORT = 3, 1.5
"""A longest suit has so many cards, and each that trumps lack of it costs so much."""
_HOLDINGS = 1 << (ACE - SEVEN + 1)


def place_and_tops(holding: Hand, places: int = PLACES) -> list[tuple[int, int]]:
    """For each card, from the top: the cards above it that are held, and those that are not."""
    return [
        (min(place, places - 1), min(ACE - card.rank - place, TOPS_MISSING - 1))
        for place, card in enumerate(holding)
    ]


def suit_tricks(hands: Hands, suit: Suit, strain: Strain) -> Tricks:
    """What one suit brings to each of the hands."""
    worth = _by_holding(suit is strain.trump, must_guard=strain.trump is None)
    return worth[(hands >> (16 * suit + SEVEN)) % _HOLDINGS]


def hand_tricks(hands: Hands, strain: Strain) -> Tricks:
    """What declarer may expect of ten cards, with all hands open. Trumps are a longest suit."""
    tricks: Tricks = BASE + np.sum([suit_tricks(hands, suit, strain) for suit in SUITS], axis=0)
    return tricks


@cache
def _by_holding(is_trump: bool, must_guard: bool) -> Tricks:
    table, worth = _TRUMP if is_trump else _SIDE, np.zeros(_HOLDINGS)
    for bits in range(_HOLDINGS):
        cards = place_and_tops(Hand(bits << SEVEN), len(table))
        worth[bits] = sum(table[place][tops] for place, tops in cards)
        if must_guard:
            is_guarded = cards and cards[0][1] < len(cards)
            worth[bits] -= _NO_RUFF + (0 if is_guarded else _UNGUARDED)
        if is_trump:
            worth[bits] -= _TRUMP_SHORT * max(0, _FEWEST_TRUMPS - len(cards))
    return worth
