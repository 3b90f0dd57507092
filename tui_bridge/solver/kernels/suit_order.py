"""Filing a position with its side suits sorted, so that a proof holds under any names of suits.

That saves little in most deals, and most of the work where the hands are alike.
"""

from tui_bridge.solver.kernels.cards import FIRST_SUIT
from tui_bridge.solver.kernels.table import Filing
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import inlined, step

WORTH_SORTING = 10
"""With fewer tricks left, there are too many positions for what sorting them gains."""


@step
def by_lengths(shape: int, trumps: int) -> int:
    """The *order*: a byte for each lane, with the first bit of the lane that goes there."""
    a, b = ((shape & 0xFFFF & ~trumps) << 8), ((shape >> 16) & 0xFFFF) << 8 | 16
    c, d = ((shape >> 32) & 0xFFFF) << 8 | 32, ((shape >> 48) & 0xFFFF) << 8 | 48
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, b, c, d = min(a, c), min(b, d), max(a, c), max(b, d)
    return (a & 48) | (min(b, c) & 48) << 8 | (max(b, c) & 48) << 16 | (d & 48) << 24


@inlined
def filed(filing: Filing, order: int) -> Filing:
    key, sides, pairs = filing
    return Filing(in_order(key, order), in_order(sides, order), in_order(pairs, order))


@step
def in_order(word: int, order: int) -> int:
    moved = 0
    for suit in range(4):
        moved |= ((word >> ((order >> (8 * suit)) & 48)) & 0xFFFF) << (16 * suit)
    return moved


@step
def unsorted(proof: int, order: int) -> int:
    moved = proof & YES
    for suit in range(4):
        moved |= ((proof >> (16 * suit)) & FIRST_SUIT) << ((order >> (8 * suit)) & 48)
    return moved
