"""The memory of a search. It is reached by address, so no call counts references.

A *case* is a layout with a goal. A set of cases has a bit for each, in `search.words` words.
"""

from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import lowest_index, record_dtype, record_viewer, words_at

WORD = 8
NO_TRUMP = 4
NO_LIMIT = 1 << 62


class Search:
    # The rules.
    trump: int
    absent: int  # the empty seat, which makes it preferans; -1 in bridge
    misere: int
    our_seats: int  # a bit for each hand that the plan plays
    counts_for_us: int  # whether the solver's trick count is one that we want high
    # Addresses.
    cases: int
    nodes: int
    spare: int  # room for a front
    scratch: int  # room for a vector
    slots: int
    entries: int
    probe: int
    solver: int
    stop: int
    # Sizes.
    words: int
    capacity: int  # vectors in a front
    slot_count: int
    entry_room: int
    entry_end: int
    effort: int  # what is left of it: a unit for each card tried in a case
    # What became of the search.
    stopped: int
    cut_short: int  # whether the depth ran out where a guess may remain
    least_dropped: int  # the lightest vector that a full front had no room for


class Case:
    north: int
    east: int
    south: int
    west: int
    layout: int
    goal: int
    weight: int


class Node:
    played: int  # the cards played since the root
    trick: int  # the open trick, a byte a card, the lead lowest
    trick_size: int
    leader: int
    mover: int
    best_card: int
    winner: int
    gained: int  # tricks that went our way: won, or in a misère avoided
    tricks_left: int
    depth: int  # cards that the plan may still choose
    budget: int  # plans that lose more weight than this are of no interest
    untried: int
    card: int  # the one being searched
    killer: int  # the one that last ended a search at this ply
    worth_storing: int
    # Addresses.
    open_cases: int  # not yet won, and sure to be won with open cards
    given_up: int  # a vector: what our card loses even with open cards
    front: int


SEARCH, CASE, NODE = record_dtype(Search), record_dtype(Case), record_dtype(Node)
_CASE_SIZE, _NODE_SIZE = CASE.itemsize, NODE.itemsize
search_at, _case_at, _node_at = record_viewer(Search), record_viewer(Case), record_viewer(Node)


@inlined
def case_of(search: Search, index: int) -> Case:
    return _case_at(search.cases + index * _CASE_SIZE)


@inlined
def node_of(search: Search, ply: int) -> Node:
    return _node_at(search.nodes + ply * _NODE_SIZE)


@inlined
def held(search: Search, node: Node, index: int, seat: int) -> int:
    """A seat's remaining cards in one case."""
    hand: int = words_at(search.cases + index * _CASE_SIZE)[seat]
    return hand & ~node.played


@step
def next_case(search: Search, cases: int, after: int) -> int:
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
