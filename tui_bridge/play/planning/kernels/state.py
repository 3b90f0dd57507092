"""The memory of a search. It is reached by address, so no call counts references.

A *case* is a layout with a goal. A set of cases has a bit for each, in `search.words` words.
"""

from typing import Any

import numba
import numpy as np

from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import lowest_index, viewer, words_at

WORD = 8
NO_TRUMP = 4
NO_LIMIT = 1 << 62


def _record(*names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names], align=True)


SEARCH = _record(
    # The rules.
    "trump",
    "absent",  # the empty seat, which makes it preferans; -1 in bridge
    "misere",
    "our_seats",  # a bit for each hand that the plan plays
    "counts_for_us",  # whether the solver's trick count is one that we want high
    # Addresses.
    "cases",
    "nodes",
    "spare",  # room for a front
    "scratch",  # room for a vector
    "slots",
    "entries",
    "probe",
    "solver",
    "stop",
    # Sizes.
    "words",
    "capacity",  # vectors in a front
    "slot_count",
    "entry_room",
    "entry_end",
    # What became of the search.
    "stopped",
    "cut_short",  # whether the depth ran out where a guess may remain
    "least_dropped",  # the lightest vector that a full front had no room for
)

CASE = _record("north", "east", "south", "west", "layout", "goal", "weight")

NODE = _record(
    "played",  # the cards played since the root
    "trick",  # the open trick, a byte a card, the lead lowest
    "trick_size",
    "leader",
    "mover",
    "best_card",
    "winner",
    "gained",  # tricks that went our way: won, or in a misère avoided
    "tricks_left",
    "depth",  # cards that the plan may still choose
    "budget",  # plans that lose more weight than this are of no interest
    "untried",
    "card",  # the one being searched
    "killer",  # the one that last ended a search at this ply
    "worth_storing",
    # Addresses.
    "open_cases",  # not yet won, and sure to be won with open cards
    "given_up",  # a vector: what our card loses even with open cards
    "front",
)
_CASE_SIZE, _NODE_SIZE = CASE.itemsize, NODE.itemsize


search_at = viewer(numba.from_dtype(SEARCH))
_case_at = viewer(numba.from_dtype(CASE))
_node_at = viewer(numba.from_dtype(NODE))


@inlined
def case_of(search: Any, index: int) -> Any:
    return _case_at(search.cases + index * _CASE_SIZE)


@inlined
def node_of(search: Any, ply: int) -> Any:
    return _node_at(search.nodes + ply * _NODE_SIZE)


@inlined
def held(search: Any, node: Any, index: int, seat: int) -> int:
    """A seat's remaining cards in one case."""
    hand: int = words_at(search.cases + index * _CASE_SIZE)[seat]
    return hand & ~int(node.played)


@step
def next_case(search: Any, cases: int, after: int) -> int:
    """The first member of a set past `after`, or -1."""
    start = after + 1
    below = (1 << (start & 63)) - 1
    for index in range(start >> 6, search.words):
        word = words_at(cases)[index] & ~below
        if word:
            return 64 * index + lowest_index(word)
        below = 0
    return -1


@inlined
def add_case(cases: int, index: int) -> None:
    words_at(cases)[index >> 6] |= 1 << (index & 63)


@inlined
def remove_case(cases: int, index: int) -> None:
    words_at(cases)[index >> 6] &= ~(1 << (index & 63))


@step
def clear_words(address: int, count: int) -> None:
    for index in range(count):
        words_at(address)[index] = 0


@step
def copy_words(source: int, target: int, count: int) -> None:
    for index in range(count):
        words_at(target)[index] = words_at(source)[index]
