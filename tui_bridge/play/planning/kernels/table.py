"""Fronts already found, for positions that the same cards reach in another order.

An entry is the cards played, leader and tricks, the budget, the open cases and the front. The
cards played settle the depth, as a table serves one root and one depth.
"""

from tui_bridge.play.planning.kernels.fronts import (
    append,
    is_perfect,
    loss_of,
    make_empty,
    size_of,
    vector_of,
)
from tui_bridge.play.planning.kernels.state import (
    NO_LIMIT,
    WORD,
    Node,
    Search,
    clear_words,
    copy_words,
)
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import words_at

_PLAYED, _STANDING, _BUDGET, _CASES = range(4)
_MIXER = 0x2545F4914F6CDD1D


@inlined
def _standing(node: Node) -> int:
    return 4 * node.gained + node.leader


@step
def _slot(search: Search, node: Node) -> int:
    key = node.played * _MIXER + _standing(node)
    for index in range(search.words):
        key = (key ^ (key >> 29) ^ words_at(node.open_cases)[index]) * _MIXER
    return int((((key ^ (key >> 32)) * _MIXER) >> 36) & (search.slot_count - 1))


@step
def recall(search: Search, node: Node) -> bool:
    """Fill in a node's front, if the table has it for at least this budget."""
    address = words_at(search.slots)[_slot(search, node)]
    if not address:
        return False
    entry = words_at(address)
    differs = (entry[_PLAYED] ^ node.played) | (entry[_STANDING] ^ _standing(node))
    for index in range(search.words):
        differs |= entry[_CASES + index] ^ words_at(node.open_cases)[index]
    if differs or entry[_BUDGET] < node.budget:
        return False
    front = address + WORD * (_CASES + search.words)
    make_empty(node.front)
    for index in range(size_of(front)):
        if loss_of(search, vector_of(search, front, index)) <= node.budget:
            append(search, node.front, vector_of(search, front, index))
    return True


@step
def store(search: Search, node: Node) -> None:
    front_words = 1 + size_of(node.front) * (search.words + 1)
    size = _CASES + search.words + front_words
    if size > search.entry_room:
        return
    if search.entry_end + size > search.entry_room:
        clear_words(search.slots, search.slot_count)
        search.entry_end = 0
    address = search.entries + WORD * search.entry_end
    search.entry_end += size
    entry = words_at(address)
    entry[_PLAYED], entry[_STANDING] = node.played, _standing(node)
    entry[_BUDGET] = NO_LIMIT if is_perfect(search, node.front) else node.budget
    copy_words(node.open_cases, address + WORD * _CASES, search.words)
    copy_words(node.front, address + WORD * (_CASES + search.words), front_words)
    words_at(search.slots)[_slot(search, node)] = address
