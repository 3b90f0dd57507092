"""The card that last worked in a turn like this one.

Trying it first is quicker than rating the cards, and playing like turns alike leads to positions
that the table already has. A wrong or stale answer costs only time.
"""

from tui_bridge.solver.kernels.cards import EACH_SUIT, to_real, to_relative
from tui_bridge.solver.kernels.state import KILLER_BITS, State
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import lowest_index, shift_down, wrapping_times

_CHECK = 0xFFC0
"""An entry is these bits of its key, and the number of the card's bit."""
_PARTNERS_LENGTHS = 0x0F00 * EACH_SUIT
_ODD = 0x2545_F491_4F6C_DD1D
_OTHER_ODD = 0x1E37_79B9_7F4A_7C15


@inlined
def key_of(trick: Trick, played: Played, place: int, legal: int, follows: bool) -> int:
    """What makes turns alike. Real ranks stay the same while other cards go; relative ones move."""
    if follows:
        cards = (trick.real & played.led) | _turned(trick.hands[place ^ 2] & played.led)
        others = legal | _turned(played.best)
    elif place:
        cards, others = _real(trick, legal | played.best), (trick.left - trick.need) << 4
    else:
        cards = _real(trick, legal)
        others = (trick.shape & _PARTNERS_LENGTHS) | ((trick.left - trick.need) << 4)
    others = wrapping_times(others ^ place ^ (played.winner << 14), _OTHER_ODD)
    mixed = cards ^ others ^ shift_down(others, 32)
    return wrapping_times(mixed ^ shift_down(mixed, 31), _ODD)


@inlined
def recall(state: State, trick: Trick, key: int, follows: bool) -> int:
    """The card, or 0. When following, the key fixes the suit's cards, so relative ranks do."""
    entry: int = state.killers[shift_down(key, 64 - KILLER_BITS)] ^ ((key >> 24) & _CHECK)
    card = (entry < 64) << (entry & 63)
    return card if follows else to_relative(card, trick.real, trick.live)


@inlined
def remember(state: State, trick: Trick, key: int, follows: bool, card: int) -> None:
    number = lowest_index(card if follows else _real(trick, card))
    state.killers[shift_down(key, 64 - KILLER_BITS)] = ((key >> 24) & _CHECK) | number


@inlined
def _real(trick: Trick, cards: int) -> int:
    return to_real(cards, trick.real, trick.live)


@inlined
def _turned(cards: int) -> int:
    """Cards moved two lanes on, clear of their own suit."""
    return (cards << 32) | (cards >> 32)
