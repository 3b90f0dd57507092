"""The rules of a trick, for every kernel that plays cards.

They hold for real and for relative ranks alike: a suit has a lane, and a higher card a higher bit.
"""

from tui_bridge.solver.kernels.cards import lane_of
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either

_RANKS = 0x7FFE


@inlined
def playable(hand: int, led: int, compulsory_trumps: int) -> int:
    """Follow the suit led, or else ruff where the game demands it, or else play any card."""
    ruffs = hand & compulsory_trumps
    return either((hand & led) != 0, hand & led, either(ruffs != 0, ruffs, hand))


@inlined
def cards_beating(best: int, trumps: int) -> int:
    """The cards that would take a trick from its best card so far."""
    higher = (_RANKS << lane_of(best)) & -(best << 1)
    return higher | either((best & trumps) == 0, trumps, 0)


@inlined
def seat_after(seat: int, turns: int, absent: int) -> int:
    """Who plays so many turns after a seat, within one round. `absent` is -1 in bridge."""
    passes_absent = absent >= 0 and ((absent - seat) & 3) <= turns
    return (seat + turns + passes_absent) & 3


@inlined
def card_at(open_trick: int, place: int) -> int:
    """The number of a card's bit, in an open trick that has a byte a card, the lead lowest."""
    return (open_trick >> (8 * place)) & 63
