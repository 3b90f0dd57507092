"""One fixed block of memory: a directory from keys to words, and blocks that those may point to.

When the memory is used up everything is forgotten, which loses time and nothing else.
"""

from typing import Any

from tui_bridge.solver.kernels.hashing import scattered
from tui_bridge.solver.kernels.state import State
from tui_bridge.support.compiled.jit import inlined, step, stop_is_set
from tui_bridge.support.compiled.machine import highest_index, shift_down, words_at

Slot = Any
"""A key, which is never 0, and its value."""
KEY, VALUE = 0, 1

LINE = 64
_SLOT = 16
_FIRST_SLOTS = 256
_COPIED_AT_ONCE = 1 << 18


@step
def clear(state: State) -> None:
    state.unused = state.memory
    state.spare[:] = 0
    state.keys = 0
    _start_directory(state, _FIRST_SLOTS)


@step
def copy(state: State, other: State) -> None:
    """Give another state this one's keys and blocks, if it has the room."""
    size = state.unused - state.memory
    if size > other.memory_end - other.memory:
        return
    for start in range(0, size, _COPIED_AT_ONCE):
        if stop_is_set(state.stop):
            clear(other)
            return
        source, target = words_at(state.memory + start), words_at(other.memory + start)
        for word in range(min(_COPIED_AT_ONCE, size - start) >> 3):
            target[word] = source[word]
    other.unused = other.memory + size
    other.directory = other.memory + state.directory - state.memory
    other.slot_mask, other.keys = state.slot_mask, state.keys
    other.spare[:] = 0


@inlined
def home_address(state: State, key: int) -> int:
    """Of the slot in which the key most likely is."""
    return state.directory + _SLOT * _home(state, key)


@inlined
def find_slot(state: State, key: int) -> Slot:
    """The key's slot, or the empty one where it belongs."""
    number = _home(state, key)
    while True:
        slot = words_at(state.directory + _SLOT * number)
        if slot[KEY] == key or slot[KEY] == 0:
            return slot
        number = (number + 1) & state.slot_mask


@inlined
def claim_slot(state: State, key: int) -> Slot:
    """The key's slot, with a value of 0 if it is new. `make_room` must come first."""
    slot = find_slot(state, key)
    state.keys += slot[KEY] == 0
    slot[KEY] = key
    return slot


@inlined
def make_room(state: State, size: int, growth: int) -> None:
    """See that there is room for one more key and a block of this size, forgetting all if not.

    A full directory grows by this factor, a power of two, or else doubles if that fits.
    """
    free = state.memory_end - state.unused - size
    if 2 * state.keys > state.slot_mask and free >= 2 * _SLOT * (state.slot_mask + 1):
        fits = free >= growth * _SLOT * (state.slot_mask + 1)
        _widen_directory(state, growth if fits else 2)
    elif free < 0 or 4 * state.keys > 3 * state.slot_mask:
        clear(state)


@inlined
def allocate(state: State, lines: int) -> int:
    """The address of a block. Its size must be a power of two."""
    size = highest_index(lines)
    block: int = state.spare[size]
    if block:
        state.spare[size] = words_at(block)[0]
    else:
        block = state.unused
        state.unused += lines * LINE
    return block


@inlined
def release(state: State, block: int, lines: int) -> None:
    size = highest_index(lines)
    words_at(block)[0] = state.spare[size]
    state.spare[size] = block


@inlined
def wipe(address: int, size: int) -> None:
    for word in range(size >> 3):
        words_at(address)[word] = 0


@inlined
def _home(state: State, key: int) -> int:
    mixed = scattered(key ^ shift_down(key, 29))
    return shift_down(mixed, 36) & state.slot_mask


@inlined
def _start_directory(state: State, slots: int) -> None:
    state.directory = allocate(state, slots * _SLOT // LINE)
    state.slot_mask = slots - 1
    wipe(state.directory, slots * _SLOT)


@step
def _widen_directory(state: State, growth: int) -> None:
    old, slots = state.directory, state.slot_mask + 1
    _start_directory(state, growth * slots)
    for number in range(slots):
        moving = words_at(old + _SLOT * number)
        if moving[KEY]:
            slot = find_slot(state, moving[KEY])
            slot[KEY], slot[VALUE] = moving[KEY], moving[VALUE]
    release(state, old, slots * _SLOT // LINE)
