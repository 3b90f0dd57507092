"""The table of proofs.

The directory maps each shape to a list of entries, kept four to a cache line: four first words,
then four second words. The two words are the two bits of each card's owner, a suit to a lane,
from bit 15 down to the floor. The last card of a suit is never needed, as the shape tells its
owner. That leaves room for a mark under the floor in the first word, and in the second for two
bounds: the tricks that are sure to be taken, and sure to be lost.
"""

from typing import Any

from tui_bridge.solver.kernels.cards import EACH_SUIT, PACK, TOP_CARDS, below_floors
from tui_bridge.solver.kernels.directory import (
    LINE,
    Slot,
    allocate,
    claim_slot,
    find_slot,
    home_slot,
    make_room,
    release,
    wipe,
)
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Trick, owner_planes
from tui_bridge.solver.kernels.vectors import deciding_entries
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import (
    either,
    highest_index,
    prefetch,
    shift_down,
    words_at,
)

_MOST_ENTRIES = 2048
"""Reading a longer list costs more than proving its oldest entries again."""
_FAR_BACK = 16 * LINE
_LENGTH_BITS = 12
"""A list's word in the directory is its offset, and under that its length."""
_NO_BARS = 15 << 32 | 15 << 48
_STORED = PACK & ~(EACH_SUIT << 1)


@inlined
def expect(state: State, key: int) -> None:
    """Start fetching the end of the list that is most likely the key's."""
    listing = home_slot(state, key)[1]
    prefetch(_start(state, listing) + (_length(listing) - 1 >> 2) * LINE)


@inlined
def look_up(state: State, key: int, trick: Trick) -> int:
    """The newest proof that settles the trick's question, or UNDECIDED."""
    listing = find_slot(state, key)[1]
    start = _start(state, listing)
    end = line = start + (_length(listing) + 3 >> 2) * LINE
    sides, pairs = owner_planes(trick)
    bars = trick.need - 1 | trick.left - trick.need << 16 | _NO_BARS
    while line != start:
        line -= LINE
        found = deciding_entries(line, sides << 2, pairs << 2, bars)
        if found:
            entry = words_at(line + 8 * highest_index(found))
            proof = _known_cards(entry[0]) & trick.live | int(entry[4] & 15 >= trick.need)
            if end - line > _FAR_BACK:
                _bring_forward(state, entry, end - (end - line >> 3 & -LINE) - LINE)
            return proof
    return UNDECIDED


@inlined
def _bring_forward(state: State, entry: Any, line: int) -> None:
    """Exchange a useful entry with any of a newer line, so that it is found sooner and kept."""
    other = words_at(line + 8 * (state.nodes & 3))
    entry[0], other[0] = other[0], entry[0]
    entry[4], other[4] = other[4], entry[4]


@inlined
def store(state: State, key: int, trick: Trick, proof: int) -> None:
    entry = words_at(_new_entry(state, key))
    known = _STORED & ~below_floors(proof)
    marks = (known >> 1 | TOP_CARDS) & ~known
    sides, pairs = owner_planes(trick)
    bound = either(proof & YES != 0, trick.need, trick.left - trick.need + 1 << 16)
    entry[0] = (sides & known | marks) << 2
    entry[4] = (pairs & known) << 2 | bound


@inlined
def _known_cards(first_word: int) -> int:
    """The cards above the marks."""
    marked = shift_down(first_word, 2)
    return ~((marked - EACH_SUIT) ^ marked) & PACK


@inlined
def _start(state: State, listing: int) -> int:
    return state.memory + (listing >> _LENGTH_BITS)


@inlined
def _length(listing: int) -> int:
    return listing & (1 << _LENGTH_BITS) - 1


@inlined
def _new_entry(state: State, key: int) -> int:
    slot = find_slot(state, key)
    entries = _length(slot[1])
    if entries & 3 == 0:
        # A list's room doubles, so it is full when its length is a power of two.
        if entries & entries - 1 == 0:
            is_longest = entries == _MOST_ENTRIES
            slot = _drop_older_half(state, slot) if is_longest else _grow_list(state, key, entries)
            entries = _length(slot[1])
        wipe(_start(state, slot[1]) + entries * 16, LINE)
    slot[1] += 1
    return _start(state, slot[1]) + (entries >> 2) * LINE + (entries & 3) * 8


@step
def _drop_older_half(state: State, slot: Slot) -> Slot:
    words = words_at(_start(state, slot[1]))
    for word in range(_MOST_ENTRIES):
        words[word] = words[word + _MOST_ENTRIES]
    slot[1] -= _MOST_ENTRIES // 2
    return slot


@step
def _grow_list(state: State, key: int, entries: int) -> Slot:
    """Start a list or move it to a block of twice the size. Returns its slot."""
    make_room(state, LINE + 32 * entries)
    slot = claim_slot(state, key)
    entries, old = _length(slot[1]), _start(state, slot[1])
    block = allocate(state, max(1, entries >> 1))
    for word in range(2 * entries):
        words_at(block)[word] = words_at(old)[word]
    if entries:
        release(state, old, entries >> 2)
    slot[1] = block - state.memory << _LENGTH_BITS | entries
    return slot
