"""How many tricks two partners can cash in one suit, as a table.

A suit is known by who holds the side's unbroken top cards, the two lengths, and the opponents:
either their longer holding, or the rounds before one of them can ruff. Of the other cards nothing
is assumed, so a small card wins only when the other three hands are out of the suit.
"""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import count, highest_index

# A plan cashes from the leader's hand and ends there, or ends with partner, or is partner's own.
STAY, CROSS, PARTNER_STAYS, _PARTNER_CROSSES = range(4)
PLANS = STAY, CROSS, PARTNER_STAYS
LONGEST = 7
RUFFING = 8
"""Added to the opponents' length when it is that of a hand which would then ruff."""
MOST_TOPS = 5
SIZE = (2 << MOST_TOPS) << 10


@inlined
def _tricks(plans: int, plan: int) -> int:
    return (plans >> (8 * plan)) & 15


@inlined
def _depth(plans: int, plan: int) -> int:
    """How many of the suit's top cards the plan relies on."""
    return (plans >> (8 * plan + 4)) & 15


@inlined
def _number(owners: int, mine: int, partners: int, opponents: int) -> int:
    """`owners` is a 1 and then a bit for each top card, set if it is the leader's."""
    return ((owners * 8 + mine) * 8 + partners) * 16 + opponents


def tabulate(table: NDArray[np.int32]) -> None:
    """Fill in a zeroed table, short holdings first, as each round leads to shorter ones."""
    for cards in range(1, 2 * LONGEST + 1):
        for mine in range(max(0, cards - LONGEST), min(cards, LONGEST) + 1):
            for owners in range(1, 2 << MOST_TOPS):
                for opponents in range(16):
                    _tabulate_suit(table, owners, mine, cards - mine, opponents)


@step
def _tabulate_suit(
    table: NDArray[np.int32], owners: int, mine: int, partners: int, opponents: int
) -> None:
    stay, cross = _best_rounds(table, owners, mine, partners, opponents)
    theirs, back = _best_rounds(table, _swapped(owners), partners, mine, opponents)
    shallower = table[_number(owners >> 1, mine, partners, opponents)]
    plans = 0
    for plan, made in enumerate((stay, cross, theirs, back)):
        tops = (
            _depth(shallower, plan) if made == _tricks(shallower, plan) else highest_index(owners)
        )
        plans |= (made | (tops << 4)) << (8 * plan)
    table[_number(owners, mine, partners, opponents)] = plans


@step
def _best_rounds(
    table: NDArray[np.int32], owners: int, mine: int, partners: int, opponents: int
) -> tuple[int, int]:
    """The most tricks ending in hand and ending with partner, over all first rounds."""
    tops, stay, cross = highest_index(owners), 0, 0
    if opponents == RUFFING or not mine:
        return 0, 0
    # A top card is known by its bit in `owners`; -1 is a small card or a discard.
    for led in range(-1, tops):
        for followed in range(-1, tops):
            held = _can_play(owners, mine, led) and _can_play(_swapped(owners), partners, followed)
            wins = max(led, followed) >= 0 or opponents + partners == 0
            if not (held and wins):
                continue
            rest = _without(_without(owners, max(led, followed)), min(led, followed))
            after = table[_number(rest, mine - 1, max(partners - 1, 0), max(opponents - 1, 0))]
            if followed <= led:
                stay = max(stay, 1 + _tricks(after, STAY))
                cross = max(cross, _with_crossing(after, CROSS))
            else:
                cross = max(cross, 1 + _tricks(after, PARTNER_STAYS))
                stay = max(stay, _with_crossing(after, _PARTNER_CROSSES))
    return stay, cross


@inlined
def _with_crossing(plans: int, plan: int) -> int:
    """One round and then a plan that changes hands, which takes a trick or does not exist."""
    return _tricks(plans, plan) and 1 + _tricks(plans, plan)


@inlined
def _can_play(owners: int, held: int, top: int) -> bool:
    if top >= 0:
        return held > 0 and ((owners >> top) & 1) == 1
    return held == 0 or held >= count(owners)


@inlined
def _swapped(owners: int) -> int:
    return owners ^ ((1 << highest_index(owners)) - 1)


@inlined
def _without(owners: int, top: int) -> int:
    return owners if top < 0 else ((owners >> (top + 1)) << top) | (owners & ((1 << top) - 1))
