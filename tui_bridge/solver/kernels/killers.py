"""The card that last worked in a turn like this one.

Trying it first is quicker than rating the cards, and playing like turns alike leads to positions
that the table already has. A wrong or stale answer costs only time.
"""

from tui_bridge.solver.kernels.cards import EACH_SUIT, nth_lowest, to_real
from tui_bridge.solver.kernels.hashing import scattered
from tui_bridge.solver.kernels.state import KILLER_BITS, State
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, shift_down, wrapping_times

_CHECK = 0xFFF0
"""An entry is these bits of its key, and how many legal cards lie under the card."""
_LENGTHS_FOR_LEAD = (0x0F00 * EACH_SUIT) | 0xF0F0
"""Partner's in every suit, and the opponents' in the first."""
_ODD = 0x1E37_79B9_7F4A_7C15


@inlined
def key_of(trick: Trick, played: Played, place: int, legal: int, follows: bool) -> int:
    """What makes turns alike. Real ranks stay the same while other cards go; relative ones move."""
    spare = (trick.left - trick.need) << 4
    if follows:
        cards = (trick.real & played.led) ^ _turned(legal, 16) ^ _turned(played.best, 32)
        others = 4 * played.winner + place
    elif place and not legal & trick.trumps:
        # A hand throws the same card whatever is led, so that the orders of play meet again.
        cards, others = to_real(legal, trick.real, trick.live), 1
    elif place:
        cards = to_real(legal | played.best, trick.real, trick.live)
        others = spare + 4 * played.winner + place
    else:
        cards = to_real(legal, trick.real, trick.live)
        others = spare | (trick.shape & _LENGTHS_FOR_LEAD)
    mixed = cards ^ wrapping_times(others, _ODD)
    return scattered(mixed ^ shift_down(mixed, 29))


@inlined
def recall(state: State, key: int, legal: int) -> int:
    """The card, or 0."""
    entry: int = state.killers[shift_down(key, 64 - KILLER_BITS)] ^ ((key >> 24) & _CHECK)
    return nth_lowest(legal, min(entry, 15))


@inlined
def remember(state: State, key: int, legal: int, card: int) -> int:
    entry = ((key >> 24) & _CHECK) | count(legal & (card - 1))
    state.killers[shift_down(key, 64 - KILLER_BITS)] = entry
    return card


@inlined
def _turned(cards: int, bits: int) -> int:
    """Cards moved clear of their own suit."""
    return (cards << bits) | shift_down(cards, 64 - bits)
