"""The table of proofs, in one fixed block of memory.

A directory maps each shape to a list of entries, kept four to a cache line: four first words,
then four second words. The two words are the two bits of each card's owner, a suit to a lane,
from bit 15 down to the floor. The last card of a suit is never needed, as the shape tells its
owner. That leaves room for a mark under the floor in the first word, and in the second for two
bounds: the tricks that are sure to be taken, and sure to be lost.

When the memory is used up the table is emptied, which loses time and nothing else.
"""

from tui_bridge.solver.kernels.cards import EACH_SUIT, PACK, TOP_CARDS, below_floors
from tui_bridge.solver.kernels.machine import (
    either,
    highest_index,
    prefetch,
    shift_down,
    words_at,
    wrapping_times,
)
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Trick, owner_planes
from tui_bridge.solver.kernels.vectors import deciding_entries
from tui_bridge.support.jit import inlined, step

LINE = 64
_SLOT = 16
"""Bytes in a directory slot: a shape, then its list's offset and length in one word."""
_LENGTH_BITS = 26
_FIRST_SLOTS = 256
_SCATTER = 0x2545_F491_4F6C_DD1D
_NO_BARS = 15 << 32 | 15 << 48
_STORED = PACK & ~(EACH_SUIT << 1)


@step
def clear(state: State) -> None:
    state.unused = state.memory
    state.spare[:] = 0
    state.shapes = 0
    state.slot_mask = _FIRST_SLOTS - 1
    state.directory = _allocate(state, _FIRST_SLOTS * _SLOT // LINE)
    _wipe(state.directory, _FIRST_SLOTS * _SLOT)


@inlined
def expect(state: State, shape: int) -> None:
    """Start fetching the end of the list that is most likely the shape's."""
    listing = words_at(state.directory + _SLOT * _home(state, shape))[1]
    prefetch(_start(state, listing) + (_length(listing) - 1 >> 2) * LINE)


@inlined
def look_up(state: State, key: int, trick: Trick) -> int:
    """The newest proof that settles the trick's question, or UNDECIDED."""
    listing = _slot(state, key)[1]
    start = _start(state, listing)
    line = start + (_length(listing) + 3 >> 2) * LINE
    sides, pairs = owner_planes(trick)
    bars = trick.need - 1 | trick.left - trick.need << 16 | _NO_BARS
    while line != start:
        line -= LINE
        found = deciding_entries(line, sides << 2, pairs << 2, bars)
        if found:
            entry = words_at(line + 8 * highest_index(found))
            return _known_cards(entry[0]) & trick.live | int(entry[4] & 15 >= trick.need)
    return UNDECIDED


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
def _home(state: State, shape: int) -> int:
    mixed = wrapping_times(shape ^ shift_down(shape, 29), _SCATTER)
    return shift_down(mixed, 36) & int(state.slot_mask)


@inlined
def _slot(state: State, shape: int) -> State:
    """The shape's slot, or the empty one where it belongs."""
    number = _home(state, shape)
    while True:
        slot = words_at(state.directory + _SLOT * number)
        if slot[0] == shape or slot[0] == 0:
            return slot
        number = number + 1 & state.slot_mask


@inlined
def _start(state: State, listing: int) -> int:
    return int(state.memory) + (listing >> _LENGTH_BITS)


@inlined
def _length(listing: int) -> int:
    return listing & (1 << _LENGTH_BITS) - 1


@inlined
def _new_entry(state: State, shape: int) -> int:
    slot = _slot(state, shape)
    entries = _length(slot[1])
    if entries & 3 == 0:
        # A list's room doubles, so it is full when its length is a power of two.
        if entries & entries - 1 == 0:
            slot = _make_room(state, shape)
            entries = _length(slot[1])
        _wipe(_start(state, slot[1]) + entries * 16, LINE)
    slot[1] += 1
    return _start(state, slot[1]) + (entries >> 2) * LINE + (entries & 3) * 8


@step
def _make_room(state: State, shape: int) -> State:
    """Start a shape's list or move it to a block of twice the size. Returns its slot."""
    crowded = 2 * state.shapes > state.slot_mask
    entries = _length(_slot(state, shape)[1])
    wanted = LINE + 32 * entries + crowded * 2 * _SLOT * (state.slot_mask + 1)
    if state.unused + wanted > state.memory_end or entries >> _LENGTH_BITS - 1:
        clear(state)
    elif crowded:
        _widen_directory(state)
    slot = _slot(state, shape)
    entries, old = _length(slot[1]), _start(state, slot[1])
    block = _allocate(state, max(1, entries >> 1))
    for word in range(2 * entries):
        words_at(block)[word] = words_at(old)[word]
    if entries:
        _release(state, old, entries >> 2)
    else:
        state.shapes += 1
    slot[0], slot[1] = shape, block - state.memory << _LENGTH_BITS | entries
    return slot


@step
def _widen_directory(state: State) -> None:
    old, slots = state.directory, state.slot_mask + 1
    state.directory = _allocate(state, 2 * slots * _SLOT // LINE)
    state.slot_mask = 2 * slots - 1
    _wipe(state.directory, 2 * slots * _SLOT)
    for number in range(slots):
        moving = words_at(old + _SLOT * number)
        if moving[0]:
            slot = _slot(state, moving[0])
            slot[0], slot[1] = moving[0], moving[1]
    _release(state, old, slots * _SLOT // LINE)


@inlined
def _allocate(state: State, lines: int) -> int:
    size = highest_index(lines)
    block: int = state.spare[size]
    if block:
        state.spare[size] = words_at(block)[0]
    else:
        block = state.unused
        state.unused += lines * LINE
    return block


@inlined
def _release(state: State, block: int, lines: int) -> None:
    size = highest_index(lines)
    words_at(block)[0] = state.spare[size]
    state.spare[size] = block


@inlined
def _wipe(address: int, size: int) -> None:
    for word in range(size >> 3):
        words_at(address)[word] = 0
