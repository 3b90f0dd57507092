"""Random numbers from xoshiro256**, whose 256 bits of state far outnumber the 96 of a deal."""

from typing import Any

import numpy as np

from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count

_WORD = np.uint64
_LOW_HALF = _WORD(0xFFFFFFFF)


@inlined
def _rotated(word: Any, places: int) -> Any:
    return (word << _WORD(places)) | (word >> _WORD(64 - places))


@inlined
def _next_word(state: Any) -> Any:
    a, b, c, d = state[0], state[1], state[2] ^ state[0], state[3] ^ state[1]
    state[0], state[1], state[2], state[3] = a ^ d, b ^ c, c ^ (b << _WORD(17)), _rotated(d, 45)
    return _rotated(b * _WORD(5), 7) * _WORD(9)


@inlined
def fraction(state: Any) -> Any:
    """Uniform in [0, 1)."""
    return np.int64(_next_word(state) >> _WORD(11)) * 2.0**-53


@inlined
def below(state: Any, limit: int) -> Any:
    """Uniform in [0, limit). The few words that would favour some results are drawn again."""
    span = _WORD(limit)
    while True:
        scaled = (_next_word(state) >> _WORD(32)) * span
        if (scaled & _LOW_HALF) >= span or (scaled & _LOW_HALF) >= _WORD(1 << 32) % span:
            return np.int64(scaled >> _WORD(32))


@inlined
def weighted(state: Any, running_sums: Any, start: int, end: int) -> Any:
    """A place from `start` to before `end`, with the chance that its weight has in their sum."""
    mark = fraction(state) * running_sums[end - 1]
    left = end - start
    while left > 1:
        half = left >> 1
        start += half * (running_sums[start + half - 1] <= mark)
        left -= half
    return start


@inlined
def some_of(state: Any, spread: Any, cards: int, wanted: int) -> Any:
    """So many of some cards, every choice equally likely. `spread` is room to lay them out."""
    size = count(cards)
    if wanted == 0 or wanted == size:
        return cards if wanted else 0
    for place in range(size):
        spread[place] = cards & -cards
        cards &= cards - 1
    taken = 0
    for left in range(size, size - wanted, -1):
        place = below(state, left)
        taken |= spread[place]
        spread[place] = spread[left - 1]
    return taken
