"""Whether hands meet conditions, one at a time or by the array."""

from collections.abc import Mapping
from functools import cache, reduce

import numpy as np
from numpy.typing import ArrayLike

from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.language.terms import Term
from tui_bridge.dealing.sampling.holdings import (
    HOLDINGS,
    LENGTH,
    MEASURED,
    SHAPE_WEIGHTS,
    Mask,
    Numbers,
)
from tui_bridge.dealing.sampling.logic import MEASURE_OF, SHAPE, Rule, holds, rule_of
from tui_bridge.game import SUITS, Hand, Seat

__all__ = ["allows", "allows_all", "conditions_allow_all"]


def allows(term: Term, hand: Hand) -> bool:
    """Whether a whole hand, as dealt, meets a term. Any alternative of a recipe will do."""
    return bool(allows_all(term, hand.bits))


def allows_all(term: Term, bits: ArrayLike) -> Mask:
    """`allows` for each `Hand.bits` in an array."""
    return hands_meeting(rule_of(term), np.asarray(bits).astype(np.int64, copy=False))


def conditions_allow_all(conditions: Conditions, hands: Mapping[Seat, ArrayLike]) -> Mask:
    """Which layouts meet the conditions of the seats given, and of their whole partnerships."""
    bits = {seat: np.asarray(hand).astype(np.int64, copy=False) for seat, hand in hands.items()}
    mask = np.ones(np.broadcast_shapes(*(hand.shape for hand in bits.values())), np.bool_)
    for holder, term in conditions.given.items():
        if all(seat in bits for seat in holder.seats):
            mask &= allows_all(term, reduce(np.bitwise_or, (bits[s] for s in holder.seats)))
    return mask


def hands_meeting(rule: Rule, bits: Numbers) -> Mask:
    return np.ones(bits.shape, np.bool_) & holds(rule, cache(lambda axis: values_on(axis, bits)))


def values_on(axis: int, bits: Numbers) -> Numbers:
    """Where each of some hands lies on an axis."""
    if axis < SHAPE:
        return bits >> 16 * axis + 2 & len(HOLDINGS) - 1
    if axis == SHAPE:
        return np.asarray(sum(LENGTH[values_on(s, bits)] * SHAPE_WEIGHTS[s] for s in SUITS))
    return np.asarray(sum(MEASURED[MEASURE_OF[axis]][values_on(suit, bits)] for suit in SUITS))
