"""The table of proofs.

The directory maps each shape to a list of entries. An entry is two words, `_SIDES` and `_PAIRS`,
which are the two bits of each card's owner, a suit to a lane, from bit 15 down to the floor. The
last card of a suit is never needed, as the shape tells its owner. That leaves room for a mark under
the floor in the first word, and in the second for two bounds: the tricks that are sure to be
taken, and sure to be lost. A cache line holds four entries: four first words, then four second.
"""

from typing import Any, NamedTuple

from tui_bridge.solver.kernels.cards import EACH_SUIT, PACK, TOP_CARDS, below_floors
from tui_bridge.solver.kernels.directory import (
    LINE,
    VALUE,
    Slot,
    allocate,
    claim_slot,
    find_slot,
    home_address,
    make_room,
    release,
    wipe,
)
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Trick
from tui_bridge.solver.kernels.vectors import deciding_entries
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import (
    either,
    highest_index,
    prefetch,
    shift_down,
    words_at,
)

Entry = Any
_SIDES, _PAIRS = 0, 4
_OWNERS_AT = 2
"""How much higher a card stands in an entry than in a hand."""
_TAKEN_AT, _LOST_AT = 0, 16
_BOUND = 15
_WORD = 8
_ENTRY = 2 * _WORD

_MOST_ENTRIES = 2048
"""Reading a longer list costs more than proving its oldest entries again."""
_FAR_BACK = 16 * LINE
_LENGTH_BITS = 12
"""A list's value in the directory is its offset, and under that its length."""
_NO_BARS = (_BOUND << 32) | (_BOUND << 48)
"""The last two lanes hold no bounds, so nothing may clear their bars."""
_STORED = PACK & ~(EACH_SUIT << 1)


class Filing(NamedTuple):
    """A trick as the table knows it."""

    key: int
    sides: int
    pairs: int


@inlined
def expect(state: State, key: int) -> None:
    """Start fetching the key's slot. Reading it now would stall the bounds that may spare it."""
    prefetch(home_address(state, key))


@inlined
def look_up(state: State, filing: Filing, left: int, need: int) -> int:
    """The newest proof that settles the question of a `Trick`, or UNDECIDED."""
    key, sides, pairs = filing
    listing = find_slot(state, key)[VALUE]
    start = _start(state, listing)
    end = line = start + ((_length(listing) + 3) >> 2) * LINE
    bars = _bounds(need - 1, left - need) | _NO_BARS
    while line != start:
        line -= LINE
        found = deciding_entries(line, sides << _OWNERS_AT, pairs << _OWNERS_AT, bars)
        if found:
            entry = words_at(line + _WORD * highest_index(found))
            proof = _known_cards(entry) | int(_sure_to_take(entry) >= need)
            if end - line > _FAR_BACK:
                _bring_forward(state, entry, end - (((end - line) >> 3) & -LINE) - LINE)
            return proof
    return UNDECIDED


@inlined
def _bring_forward(state: State, entry: Entry, line: int) -> None:
    """Exchange a useful entry with any of a newer line, so that it is found sooner and kept."""
    other = words_at(line + _WORD * (state.nodes & 3))
    entry[_SIDES], other[_SIDES] = other[_SIDES], entry[_SIDES]
    entry[_PAIRS], other[_PAIRS] = other[_PAIRS], entry[_PAIRS]


@inlined
def entry_of(filing: Filing, trick: Trick, floors: int, answer: int) -> tuple[int, int]:
    """A proof as an entry's two words."""
    known = _STORED & ~below_floors(floors)
    marks = ((known >> 1) | TOP_CARDS) & ~known
    taken, lost = _bounds(trick.need, 0), _bounds(0, trick.left - trick.need + 1)
    return (
        ((filing.sides & known) | marks) << _OWNERS_AT,
        ((filing.pairs & known) << _OWNERS_AT) | either(answer == YES, taken, lost),
    )


@inlined
def add(state: State, key: int, sides: int, pairs: int) -> None:
    entry = words_at(_new_entry(state, key))
    entry[_SIDES], entry[_PAIRS] = sides, pairs


@inlined
def _bounds(taken: int, lost: int) -> int:
    return (taken << _TAKEN_AT) | (lost << _LOST_AT)


@inlined
def _sure_to_take(entry: Entry) -> int:
    return int((entry[_PAIRS] >> _TAKEN_AT) & _BOUND)


@inlined
def _known_cards(entry: Entry) -> int:
    """The cards above the marks."""
    marked = shift_down(entry[_SIDES], _OWNERS_AT)
    return ~((marked - EACH_SUIT) ^ marked) & PACK


@inlined
def _start(state: State, listing: int) -> int:
    return state.memory + (listing >> _LENGTH_BITS)


@inlined
def _length(listing: int) -> int:
    return listing & ((1 << _LENGTH_BITS) - 1)


@inlined
def _new_entry(state: State, key: int) -> int:
    slot = find_slot(state, key)
    entries = _length(slot[VALUE])
    if (entries & 3) == 0:
        # A list's room doubles, so it is full when its length is a power of two.
        if (entries & (entries - 1)) == 0:
            is_longest = entries == _MOST_ENTRIES
            slot = _drop_older_half(state, slot) if is_longest else _grow_list(state, key, entries)
            entries = _length(slot[VALUE])
        wipe(_start(state, slot[VALUE]) + entries * _ENTRY, LINE)
    slot[VALUE] += 1
    return _start(state, slot[VALUE]) + (entries >> 2) * LINE + (entries & 3) * _WORD


@step
def _drop_older_half(state: State, slot: Slot) -> Slot:
    words = words_at(_start(state, slot[VALUE]))
    for word in range(_MOST_ENTRIES):
        words[word] = words[word + _MOST_ENTRIES]
    slot[VALUE] -= _MOST_ENTRIES // 2
    return slot


@step
def _grow_list(state: State, key: int, entries: int) -> Slot:
    """Start a list or move it to a block of twice the size. Returns its slot."""
    make_room(state, LINE + 2 * _ENTRY * entries, 2)
    slot = claim_slot(state, key)
    entries, old = _length(slot[VALUE]), _start(state, slot[VALUE])
    block = allocate(state, max(1, entries >> 1))
    for word in range(2 * entries):
        words_at(block)[word] = words_at(old)[word]
    if entries:
        release(state, old, entries >> 2)
    slot[VALUE] = ((block - state.memory) << _LENGTH_BITS) | entries
    return slot
