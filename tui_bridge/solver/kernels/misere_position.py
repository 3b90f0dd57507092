"""A misère position as one word, and a table of what each suit of it tells.

The word has a lane for each suit, with a bit for each card in each of its two bytes: the low byte
for the hand on declarer's left, the high byte for the one on the right, and both for declarer.
Seats are numbered from declarer. Ranks are relative: a suit's best card is the top of each byte.
"""

import numpy as np
from numba import types
from numpy.typing import NDArray

from tui_bridge.solver.kernels.cards import EACH_SUIT, TOP_RANK, Hands, close_gaps, lane_of
from tui_bridge.solver.kernels.misere_bounds import always_ducks, ducks_now, exits_now
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, either, viewer

LANES = 1 << 16

_UNDER_PACK = TOP_RANK - 7
"""The bits of a hand's lane that are under a suit of eight."""
_CARDS = (0xFF * EACH_SUIT) << _UNDER_PACK

# Facts about a suit: declarer can lose the lead in it; the defender on the left, or on the right,
# can make declarer win a trick in it now; declarer cannot duck every round of it.
EXIT, _LEFT_CATCHES, _RIGHT_CATCHES, UNSAFE = 1, 2, 4, 8

_facts_at = viewer(types.CPointer(types.int32))


@inlined
def position_of(hands: Hands, declarer: int) -> int:
    """From the hands by their places in a trick."""
    left = either(declarer == 0, hands[1], either(declarer == 1, hands[2], hands[0]))
    right = either(declarer == 0, hands[2], either(declarer == 1, hands[0], hands[1]))
    live = hands[0] | hands[1] | hands[2]
    return ((live ^ right) >> _UNDER_PACK) | ((live ^ left) << (8 - _UNDER_PACK))


@inlined
def trick_of(position: int, leader: int, need: int, forced: int) -> Trick:
    """The trick that this seat leads.

    Its `real` is the position, and its `sides` and `pairs` are the two bytes' cards.
    """
    low, high = (position << _UNDER_PACK) & _CARDS, (position >> (8 - _UNDER_PACK)) & _CARDS
    declarer, left, right = low & high, low & ~high, high & ~low
    hands = (
        either(leader == 0, declarer, either(leader == 1, left, right)),
        either(leader == 0, left, either(leader == 1, right, declarer)),
        either(leader == 0, right, either(leader == 1, declarer, left)),
        0,
    )
    question = count(declarer), need, other_way(leader), forced
    return Trick(hands, low, high, low | high, position, 0, 0, *question)


@inlined
def position_after(trick: Trick, played: Played) -> int:
    low = close_gaps(trick.sides, played.cards, trick.live, played.live)
    high = close_gaps(trick.pairs, played.cards, trick.live, played.live)
    return (low >> _UNDER_PACK) | (high << (8 - _UNDER_PACK))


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
    """The position blurred and in suit order, and the facts that hold in at least one suit."""
    blurred = facts = 0
    for lane in range(0, 64, 16):
        entry = _suit_entry(state, position, lane)
        blurred |= (entry & 0xFFFF) << lane
        facts |= entry >> 16
    return in_suit_order(blurred), facts


@inlined
def blurred_suit(state: State, trick: Trick, card: int) -> int:
    return _suit_entry(state, trick.real, lane_of(card)) & 0xFFFF


@inlined
def suit_facts(state: State, trick: Trick, card: int) -> int:
    return _suit_entry(state, trick.real, lane_of(card)) >> 16


@inlined
def _suit_entry(state: State, position: int, lane: int) -> int:
    return int(_facts_at(state.suit_facts)[(position >> lane) & 0xFFFF])


@inlined
def takes_this_trick(facts: int, leader: int) -> int:
    """1 if the defenders can make declarer take it, and 0 if declarer can lose it."""
    return ((facts ^ EXIT) >> leader) & 1


@inlined
def is_safe(facts: int, leader: int) -> bool:
    """Whether declarer can duck for ever."""
    return (leader != 0) & ((facts & UNSAFE) == 0)


def tabulate(table: NDArray[np.int32]) -> None:
    for lane in range(LANES):
        facts = EXIT * (exits_now(trick_of(lane, 0, 0, 0)) != UNDECIDED)
        facts |= _LEFT_CATCHES * (ducks_now(trick_of(lane, 1, 0, 0)) == UNDECIDED)
        facts |= _RIGHT_CATCHES * (ducks_now(trick_of(lane, 2, 0, 0)) == UNDECIDED)
        facts |= UNSAFE * (always_ducks(trick_of(lane, 1, 0, 0)) == UNDECIDED)
        table[lane] = _blurred(lane) | (facts << 16)


@inlined
def _blurred(lane: int) -> int:
    """In each run of the defenders' cards, those of the left hand are moved to the top."""
    while True:
        left, right = lane & ~(lane >> 8) & 0xFF, (lane >> 8) & ~lane
        rising = left & (right >> 1)
        if not rising:
            return lane
        lane ^= (rising | (rising << 1)) * 0x101
