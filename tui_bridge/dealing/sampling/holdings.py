"""The 8,192 holdings of a suit and the shapes of a hand, as tables.

A holding is 13 bits with the two at the bottom. A shape is its four lengths as a number in base 14.
"""

from functools import cache, lru_cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing.language.recipe import CLASSES, Expression
from tui_bridge.dealing.language.terms import Pattern
from tui_bridge.game import Game

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int64]

RANKS = 13
BASE = RANKS + 1
SHAPE_WEIGHTS = BASE ** np.arange(3, -1, -1)

HOLDINGS = np.arange(1 << RANKS)
LENGTH = np.bitwise_count(HOLDINGS).astype(np.int64)
_ACE, _KING, _QUEEN, _JACK, _TEN = (HOLDINGS >> bit & 1 for bit in (12, 11, 10, 9, 8))
# Half tricks in a suit's first three cards; x is any card. The best line that a suit has counts.
_HALF_TRICKS = {
    6: "AKQ",
    5: "AKJ AQJ",
    4: "AK AQT KQJ",
    3: "AQ AJT KQx KJT",
    2: "A KQ KJx QJT",
    1: "Kx QJx",
}


def holding_of(ranks: str) -> int:
    return sum(1 << RANKS - 1 - CLASSES["X"].index(rank) for rank in set(ranks))


def _half_playing_tricks() -> Numbers:
    """The honours' tricks, and one for each card after the third."""
    halves = np.zeros_like(LENGTH)
    for worth, tops in sorted(_HALF_TRICKS.items()):
        for top in tops.split():
            honours = holding_of(top.rstrip("x"))
            halves[((HOLDINGS & honours) == honours) & (len(top) <= LENGTH)] = worth
    return np.asarray(halves + 2 * np.maximum(LENGTH - 3, 0))


MEASURED = {
    "hcp": 4 * _ACE + 3 * _KING + 2 * _QUEEN + _JACK,
    "controls": 2 * _ACE + _KING,
    "losers": np.minimum(LENGTH, 3) - _ACE - _KING * (LENGTH > 1) - _QUEEN * (LENGTH > 2),
    "aces": _ACE,
    "kings": _KING,
    "playing-tricks": _half_playing_tricks(),
}
HAS_KING = _KING == 1
_TOP_THREE = _ACE + _KING + _QUEEN
FEATURES = {
    "stopper": _ACE + _KING * (LENGTH > 1) + _QUEEN * (LENGTH > 2) + _JACK * (LENGTH > 3),
    "good": (_TOP_THREE >= 2) | (_TOP_THREE + _JACK + _TEN >= 3),
    "quality": LENGTH + _TOP_THREE + (_JACK + _TEN) * (_TOP_THREE > 0),
}

SHAPE_LENGTHS = np.indices((BASE,) * 4, dtype=np.int8).reshape(4, -1)
"""The length of each suit in every shape."""

# No class of a recipe tells apart the cards within one of these.
_KINDS = ("AKQ", "J", "T", CLASSES["S"])


def whole_suit(game: Game) -> int:
    return game.pack.bits >> 2 & (1 << RANKS) - 1


@cache
def holdings_in(game: Game) -> Mask:
    inside: Mask = HOLDINGS & ~whole_suit(game) == 0
    return inside


@cache
def shapes_of(size: int, game: Game) -> Mask:
    """The shapes that so many cards can have."""
    fitting: Mask = SHAPE_LENGTHS.max(axis=0) <= whole_suit(game).bit_count()
    fitting &= SHAPE_LENGTHS.sum(axis=0, dtype=np.int8) == size
    return fitting


@lru_cache(maxsize=256)
def shape_mask(shape: str | Pattern) -> Mask:
    if isinstance(shape, Pattern):
        grid = np.zeros((BASE,) * 4, np.bool_)
        for lengths in [shape.lengths] if shape.in_order else permutations(shape.lengths):
            grid[tuple(slice(None) if length is None else length for length in lengths)] = True
        return grid.ravel()
    is_short: Mask = SHAPE_LENGTHS.min(axis=0) < 2
    if shape == "unbalanced":
        return is_short
    is_flat: Mask = (SHAPE_LENGTHS == 2).sum(axis=0) < 2
    return ~is_short & (is_flat if shape == "balanced" else ~is_flat)


@lru_cache(maxsize=1024)
def expression_mask(text: str) -> Mask:
    """The holdings that meet one suit's expression.

    The cards must be shared out so that every code gets its least and no card of a range's class
    is left over. By the Mendelsohn-Dulmage theorem both can be done at once if each can be done
    alone, and each alone is Hall's condition on every set of kinds of card.
    """
    cards, claims, is_void = Expression.parse(text)
    named = holding_of(cards)
    mask: Mask = (HOLDINGS & named == named) & (len(set(cards)) == len(cards))
    if is_void:
        mask &= HOLDINGS == 0
    classes = [(holding_of(CLASSES[claim.kind]), claim) for claim in claims]
    closed = holding_of("".join(CLASSES[claim.kind] for claim in claims if claim.is_range))
    for size in range(1, len(_KINDS) + 1) if claims else ():
        for kinds in map(holding_of, map("".join, combinations(_KINDS, size))):
            held = LENGTH[HOLDINGS & kinds & ~named]
            mask &= held >= sum(claim.low for ranks, claim in classes if not ranks & ~kinds)
            if not kinds & ~closed:
                mask &= held <= sum(claim.high for ranks, claim in classes if ranks & kinds)
    return mask
