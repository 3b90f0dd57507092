"""What a preferans hand is worth at a glance: a fitted guess at its tricks, with no search.

A suit counts only by its *pattern*: which of its cards in play are declarer's, in order of rank.
A network sums a row for each suit's pattern and one for the leader. `tests.fitting.appraisal`
fits it to solved deals.
"""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import PREFERANS, SUITS, Strain, Suit
from tui_bridge.game.cards import SEVEN

WEIGHTS_FILE = Path(__file__).with_name("appraisal.npz")
TRUMPS, SIDE_SUIT, AT_NO_TRUMP, IN_MISERE = ROLES = range(4)
PATTERNS = 512
"""A pattern is a 1, and then a bit for each card in play from the top: set if declarer holds it."""

Hands = NDArray[np.int64]
"""As `Hand.bits`."""

_PAIRS = np.array(list(combinations(range(PREFERANS.hand_size + 2), 2)))
_PACK = np.array([1 << card for card in sorted(PREFERANS.pack, key=lambda card: card.rank)])


def all_discards(twelves: Hands) -> Hands:
    """A row of 66 for each hand of twelve cards, from the lowest ranks."""
    cards = twelves[:, None] & _PACK
    discards: Hands = cards[cards != 0].reshape(len(twelves), -1)[:, _PAIRS].sum(axis=2)
    return discards


def trick_chances(kept: Hands, discards: Hands, strain: Strain, leader: int) -> NDArray[np.float32]:
    """Along a new last axis, the chance of 0 to 10 tricks over all layouts, with open cards.

    `leader` counts clockwise from declarer.
    """
    weights, suits = _weights(), patterns(kept, discards).reshape(len(SUITS), -1)
    units = weights["leaders"][role_of(strain.trump or Suit.SPADES, strain), leader]
    for suit in SUITS:
        units = units + weights["suits"][role_of(suit, strain)][suits[suit]]
    for layer in "01":
        units = np.maximum(units, 0) @ weights[f"layer{layer}"] + weights[f"bias{layer}"]
    odds = np.exp(units - units.max(axis=1, keepdims=True))
    chances: NDArray[np.float32] = odds / odds.sum(axis=1, keepdims=True)
    return chances.reshape(*kept.shape, -1)


def role_of(suit: Suit, strain: Strain) -> int:
    if strain.trump:
        return TRUMPS if suit is strain.trump else SIDE_SUIT
    return IN_MISERE if strain is Strain.MISERE else AT_NO_TRUMP


def patterns(kept: Hands, discards: Hands) -> NDArray[np.int16]:
    """Each suit's, along a new first axis."""
    shifts = [16 * suit + SEVEN for suit in SUITS]
    return np.stack([_pattern_table()[kept >> n & 255, discards >> n & 255] for n in shifts])


@cache
def _pattern_table() -> NDArray[np.int16]:
    """By the cards that are kept in a suit, and those laid away."""
    kept, gone = np.indices((256, 256), np.int16)
    table = np.ones_like(kept)
    for rank in reversed(range(8)):
        table = np.where(gone >> rank & 1, table, 2 * table + (kept >> rank & 1))
    return table


@cache
def _weights() -> dict[str, NDArray[np.float32]]:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: array.astype(np.float32) for name, array in stored.items()}
