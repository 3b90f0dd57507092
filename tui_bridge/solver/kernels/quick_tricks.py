"""The tricks that the leader's side can cash at once, read for all four suits together.

Each suit's lane is turned into the number of a row of `suit_table`. From its lowest bit the number
has three bits each for the leader's, partner's and the opponents' length; one for whether they
would ruff; and six for which of the side's unbroken top cards are the leader's, with a 1 after.
"""

import numpy as np
from numba import types
from numpy.typing import NDArray

from tui_bridge.solver.kernels import cashing
from tui_bridge.solver.kernels.cards import EACH_SUIT, top_cards
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either, shift_down, viewer

SECOND_RUFFS, FOURTH_RUFFS = 0x0070 * EACH_SUIT, 0x7000 * EACH_SUIT
_OPPONENTS = SECOND_RUFFS | FOURTH_RUFFS

# Where a row has each plan's tricks, which are added up over the suits, and its depth.
_OWN, _PARTNERS, _BETTER = 0, 4, 8
_OWN_DEPTH, _PARTNERS_DEPTH, _BETTER_DEPTH, _CROSSING_DEPTH = 13, 16, 19, 22
_GAIN, _NO_GAIN = 26, 16
"""At the top, so that the largest row has the best entry: what crossing gains on `_BETTER`."""

_rows_at = viewer(types.CPointer(types.int32))


def suit_table(plans: NDArray[np.int32]) -> NDArray[np.int32]:
    """The rows, from the plans that `cashing.tabulate` found."""
    numbers = np.arange(1 << 16)
    tops, owners = numbers >> 10, np.zeros_like(numbers)
    for held in range(cashing.MOST_TOPS + 1):
        end = 1 << (cashing.MOST_TOPS - held)
        owners = np.where(tops % (2 * end) == end, tops // (2 * end) + (1 << held), owners)
    opponents = (numbers >> 6) & 15
    opponents = np.where(opponents & cashing.RUFFING, opponents ^ 7, opponents)
    found = plans.reshape(-1, 8, 8, 16)[owners, numbers & 7, (numbers >> 3) & 7, opponents]
    own, cross, partners = ((found >> (8 * plan)) & 255 for plan in cashing.PLANS)
    better = np.where(partners & 15 > own & 15, partners, own)
    gain = np.where(cross & 15, _NO_GAIN + (cross & 15) - (better & 15), 0)
    rows = (own & 15) << _OWN | (partners & 15) << _PARTNERS | (better & 15) << _BETTER
    rows |= (own >> 4) << _OWN_DEPTH | (partners >> 4) << _PARTNERS_DEPTH
    rows |= (better >> 4) << _BETTER_DEPTH | (cross >> 4) << _CROSSING_DEPTH
    return np.array(rows | gain << _GAIN, np.int32)


@inlined
def cash(state: State, trick: Trick, suits: int, need: int, ruffers: int, crossed: int) -> int:
    """A proof that these lanes give the need: in the hand on lead, or with an entry to partner.

    If `crossed` is 1, drawing trumps has put partner on lead.
    """
    numbers, rows = _row_numbers(trick, ruffers) & suits, _rows_at(state.cashing)
    a, b = rows[numbers & 0xFFFF], rows[(numbers >> 16) & 0xFFFF]
    c, d = rows[(numbers >> 32) & 0xFFFF], rows[shift_down(numbers, 48)]
    plan, depth = crossed * _PARTNERS, _OWN_DEPTH + crossed * (_PARTNERS_DEPTH - _OWN_DEPTH)
    if _tricks(a + b + c + d, plan) >= need:
        floors = _floor(a, depth) | either(_tricks(a, plan) < need, _floor(b, depth) << 16, 0)
        floors |= either(_tricks(a + b, plan) < need, _floor(c, depth) << 32, 0)
        return floors | either(_tricks(a + b + c, plan) < need, _floor(d, depth) << 48, 0) | YES
    entry = max(a, b, c, d)
    together = (((a + b + c + d) >> _BETTER) & 31) + (entry >> _GAIN) - _NO_GAIN
    if (together < need) | (entry >> _GAIN == 0) | crossed:
        return UNDECIDED
    lane = either(entry == a, 0, either(entry == b, 16, either(entry == c, 32, 48)))
    floors = _floor(a, _BETTER_DEPTH) | _floor(b, _BETTER_DEPTH) << 16
    floors |= _floor(c, _BETTER_DEPTH) << 32 | _floor(d, _BETTER_DEPTH) << 48
    return (floors & ~(0xFFFF << lane)) | _floor(entry, _CROSSING_DEPTH) << lane | YES


@inlined
def drawing_trumps(state: State, trick: Trick, rounds: int) -> tuple[int, int]:
    """The top cards that cashing so many trumps relies on, or -1; and 1 if it ends with partner."""
    row = _rows_at(state.cashing)[_row_numbers(trick, 0) & 0xFFFF]
    if _tricks(row, _OWN) >= rounds:
        return (row >> _OWN_DEPTH) & 7, 0
    crossing = _tricks(row, _BETTER) + (row >> _GAIN) - _NO_GAIN
    return either(crossing >= rounds, (row >> _CROSSING_DEPTH) & 7, -1), 1


@inlined
def _row_numbers(trick: Trick, ruffers: int) -> int:
    ours = trick.live & ~trick.sides
    past_tops = (~ours & (0x3E00 * EACH_SUIT)) | (0x0100 * EACH_SUIT)
    for places in (1, 2, 4):
        past_tops |= past_tops >> places
    owners = (ours & ~trick.pairs & ~past_tops) | (past_tops & ~(past_tops >> 1))
    lengths = trick.shape | ((shift_down(trick.shape, 3) & (0x1111 * EACH_SUIT)) * 7)
    partners = (lengths & (7 * EACH_SUIT)) | ((lengths >> 5) & (0x38 * EACH_SUIT))
    # The longer opponent counts; or the shorter that can ruff, whose length is taken from seven.
    theirs = either(ruffers != 0, ~lengths & ruffers, lengths & _OPPONENTS)
    longer = _larger((theirs >> 4) & (7 * EACH_SUIT), (theirs >> 12) & (7 * EACH_SUIT))
    return owners << 2 | either(ruffers != 0, 0x200 * EACH_SUIT, 0) | longer << 6 | partners


@inlined
def _larger(one: int, other: int) -> int:
    """Lane by lane, of numbers under eight."""
    is_one = (((one | (8 * EACH_SUIT)) - other) >> 3) & EACH_SUIT
    return other ^ ((one ^ other) & (is_one * 7))


@inlined
def _tricks(row: int, plan: int) -> int:
    return (row >> plan) & 15


@inlined
def _floor(row: int, depth: int) -> int:
    return top_cards((row >> depth) & 7)
