"""Deferred discards: one search in place of one for each card that could be thrown.

In the *lenient* game one side's hands, once out of trumps, discard nothing and keep extra cards.
Such a hand can do all that it could after any real discards, so if its side fails even there, it
fails in the real game. Its success proves nothing, and then the real discards are searched.

The lenient game is tried for the *doubted* side, the one that is expected to fail. Its positions
share the table with real ones, as the extra cards give them other shapes.
"""

from tui_bridge.solver.kernels.cards import is_several, lowest
from tui_bridge.solver.kernels.rules import cards_beating
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import Played, Trick, search_of
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count

LENIENT = 2
"""A *doubt* is the doubted side, 0 for the leader's or 1, with this added in the lenient game."""


@inlined
def can_defer(trick: Trick, played: Played, place: int, runs: int) -> bool:
    must_choose = trick.hands[place] & (played.led | trick.trumps | trick.forced)
    return not must_choose and is_several(runs)


@inlined
def search_leniently(state: State, trick: Trick, played: Played, side: int) -> int:
    """The trick again, with its cards so far, in the game that is lenient to this side."""
    return search_of(state, trick, played.cards, LENIENT | side)


@inlined
def blank_of(played: Played) -> int:
    """The play that stands for a discard: the place under the suit led, which never wins."""
    return lowest(played.led) >> 1


@inlined
def may_have_unblocked(trick: Trick, played: Played, place: int) -> bool:
    """Whether the extra cards could be all of the suit led, and following would win the trick.

    A real hand would then discard, so this one may play a blank and give up its lowest card.
    """
    hand = trick.hands[place]
    could_be_void = count(hand & ~played.led) >= trick.left
    beats = lowest(hand & played.led) & cards_beating(played.best, trick.trumps)
    return could_be_void & (beats != 0)
