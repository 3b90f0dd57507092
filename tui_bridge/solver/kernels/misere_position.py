"""A misère position as one word, and a table of what each suit of it tells.

The word has a lane for each suit, with a bit for each card in each of its two bytes: the low byte
for the hand on declarer's left, the high byte for the one on the right, and both for declarer.
Seats are numbered from declarer. Ranks are relative: a suit's best card is the top of each byte.
"""

import numpy as np
from numba import types
from numpy.typing import NDArray

from tui_bridge.solver.kernels.cards import EACH_SUIT, TOP_RANK, Hands
from tui_bridge.solver.kernels.misere_bounds import always_ducks, ducks_now, exits_now
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either, viewer

LANES = 1 << 16

_UNDER_PACK = TOP_RANK - 7
"""The bits of a hand's lane that are under a suit of eight."""
_CARDS = (0xFF * EACH_SUIT) << _UNDER_PACK

# Facts about a suit: declarer can lose the lead in it; the defender on the left, or on the right,
# can make declarer win a trick in it now; declarer cannot duck every round of it.
_EXIT, _LEFT_CATCHES, _RIGHT_CATCHES, _UNSAFE = 1, 2, 4, 8

_facts_at = viewer(types.CPointer(types.int32))


@inlined
def position_of(hands: Hands, declarer: int) -> int:
    """From the hands by their places in a trick."""
    left = either(declarer == 0, hands[1], either(declarer == 1, hands[2], hands[0]))
    right = either(declarer == 0, hands[2], either(declarer == 1, hands[0], hands[1]))
    live = hands[0] | hands[1] | hands[2]
    return ((live ^ right) >> _UNDER_PACK) | ((live ^ left) << (8 - _UNDER_PACK))


@inlined
def hands_of(position: int, leader: int) -> Hands:
    """The hands by their places in the trick that this seat leads."""
    low, high = (position << _UNDER_PACK) & _CARDS, (position >> (8 - _UNDER_PACK)) & _CARDS
    declarer, left, right = low & high, low & ~high, high & ~low
    return (
        either(leader == 0, declarer, either(leader == 1, left, right)),
        either(leader == 0, left, either(leader == 1, right, declarer)),
        either(leader == 0, right, either(leader == 1, declarer, left)),
        0,
    )


@inlined
def other_way(seat: int) -> int:
    """Declarer's place, given the leader's seat, or the reverse."""
    return seat and 3 - seat


@inlined
def in_suit_order(position: int) -> int:
    """The suits sorted, so that positions which differ only in the suits' names become the same."""
    a, b, c, d = (
        position & 0xFFFF,
        (position >> 16) & 0xFFFF,
        (position >> 32) & 0xFFFF,
        (position >> 48) & 0xFFFF,
    )
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
    return a | (min(b, c) << 16) | (max(b, c) << 32) | (d << 48)


@inlined
def read_suits(state: State, position: int) -> tuple[int, int]:
    """The position blurred, and the facts that hold in at least one suit."""
    blurred = facts = 0
    for lane in range(0, 64, 16):
        entry = _facts_at(state.suit_facts)[(position >> lane) & 0xFFFF]
        blurred |= (entry & 0xFFFF) << lane
        facts |= entry >> 16
    return blurred, facts


@inlined
def plainly_escapes(facts: int, leader: int, need: int, left: int) -> bool:
    """What `settle_misere` would find: that declarer takes fewer tricks than `need`."""
    if need < left:
        return leader != 0 and not (facts & _UNSAFE)
    return (facts & _EXIT) != 0 if leader == 0 else not (facts & (_EXIT << leader))


def tabulate(table: NDArray[np.int32]) -> None:
    for lane in range(LANES):
        facts = _EXIT * (exits_now(_one_suit(lane, 0)) != UNDECIDED)
        facts |= _LEFT_CATCHES * (ducks_now(_one_suit(lane, 1)) == UNDECIDED)
        facts |= _RIGHT_CATCHES * (ducks_now(_one_suit(lane, 2)) == UNDECIDED)
        facts |= _UNSAFE * (always_ducks(_one_suit(lane, 1)) == UNDECIDED)
        table[lane] = _blurred(lane) | (facts << 16)


@inlined
def _one_suit(lane: int, leader: int) -> Trick:
    hands = hands_of(lane, leader)
    return Trick(hands, 0, 0, hands[0] | hands[1] | hands[2], 0, 0, 0, 0, 0, other_way(leader), 0)


@inlined
def _blurred(lane: int) -> int:
    """In each run of the defenders' cards, those of the left hand are moved to the top."""
    while True:
        left, right = lane & ~(lane >> 8) & 0xFF, (lane >> 8) & ~lane
        rising = left & (right >> 1)
        if not rising:
            return lane
        lane ^= (rising | (rising << 1)) * 0x101
