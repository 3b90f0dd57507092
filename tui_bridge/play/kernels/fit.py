"""How well a hand fits what its seat did in the auction: the log of a likelihood, up to a constant.

A hand is ten *traits*. The auction network makes a *profile* for each seat: a value for every
trait, and then a threshold and a value for each of a few *patterns*, which are weighted sums of
traits such as "strong and balanced" or "long in one major".
"""

from typing import Any

import numpy as np

from tui_bridge.support.compiled.jit import inlined, summing
from tui_bridge.support.compiled.machine import count

LENGTHS, HONOURS, POINTS, ACES = 9, 32, 27, 5
FIRST_HONOURS = 4 * LENGTHS
FIRST_POINTS = FIRST_HONOURS + 4 * HONOURS
FIRST_ACES = FIRST_POINTS + POINTS
TRAITS = FIRST_ACES + ACES
PATTERNS = 32
THRESHOLDS, VALUES = TRAITS, TRAITS + PATTERNS
PROFILE = VALUES + PATTERNS

TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
_EVERY_SUIT = 0x0001_0001_0001_0001


@inlined
def holding_of(hand: int, suit: int) -> int:
    return (hand >> (16 * suit)) & 0xFFFF


@inlined
def _held(hand: int, rank: int) -> int:
    return count((hand >> rank) & _EVERY_SUIT)


@inlined
def points_of(hand: int) -> int:
    return 4 * _held(hand, ACE) + 3 * _held(hand, KING) + 2 * _held(hand, QUEEN) + _held(hand, JACK)


@inlined
def _suit_traits(hand: int, suit: int) -> tuple[int, int]:
    holding = holding_of(hand, suit)
    length = suit * LENGTHS + min(count(holding), LENGTHS - 1)
    return length, FIRST_HONOURS + suit * HONOURS + (holding >> TEN)


@inlined
def traits_of(hand: int) -> tuple[int, ...]:
    strength = FIRST_POINTS + min(points_of(hand), POINTS - 1), FIRST_ACES + _held(hand, ACE)
    majors = _suit_traits(hand, 0) + _suit_traits(hand, 1)
    return majors + _suit_traits(hand, 2) + _suit_traits(hand, 3) + strength


@summing
def fit_of(hand: int, profiles: Any, seat: int, patterns: Any) -> Any:
    traits, fit = traits_of(hand), np.float32(0)
    for trait in traits:
        fit += profiles[seat, trait]
    a, b, c, d, e, f, g, h, i, j = traits
    for n in range(PATTERNS):
        match = patterns[a, n] + patterns[b, n] + patterns[c, n] + patterns[d, n] + patterns[e, n]
        match += patterns[f, n] + patterns[g, n] + patterns[h, n] + patterns[i, n] + patterns[j, n]
        excess = max(match + profiles[seat, THRESHOLDS + n], np.float32(0))
        fit += profiles[seat, VALUES + n] * excess
    return fit
