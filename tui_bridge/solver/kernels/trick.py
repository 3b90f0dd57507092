"""The trick being searched, and what a search of it answers.

Hands are numbered by their *place* in the trick: the leader's is 0. An answer is a *proof*: a
word whose lowest bit says yes or no, and whose cards are those that the answer relies on. It
holds wherever the shape, and the owners down to the lowest such card in each suit, are the same.
"""

from typing import NamedTuple

from tui_bridge.solver.kernels.cards import Hands, lane_of, lowest, suit_of
from tui_bridge.solver.kernels.rules import cards_beating
from tui_bridge.solver.kernels.state import State
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, either, wrapping_minus

NO, YES = 0, 1
UNDECIDED = -1


class Trick(NamedTuple):
    """How things stood before the lead."""

    hands: Hands
    live: int
    real: int
    """The live cards at their real ranks."""
    shape: int
    trumps: int
    """The live ones."""
    left: int
    """Tricks to play, with this one."""
    need: int
    """The question: so many of them for the leader's side, or in preferans for declarer?"""
    declarer: int
    """In preferans, declarer's place."""
    forced: int
    """At the root, cards that their holders must play to this trick."""


class Played(NamedTuple):
    """The cards played to the trick so far."""

    cards: int
    led: int
    """All places of the suit led."""
    best: int
    winner: int
    live: int
    """The places of the cards still held, once the gaps are closed."""
    shape: int


@inlined
def asked_trick(state: State, hands: Hands, shape: int, declarer: int) -> Trick:
    """The trick that a search was called for. What fits in no register comes in the state."""
    live, left = hands[0] | hands[1] | hands[2] | hands[3], count(hands[0])
    trumps = live & state.trumps
    return Trick(hands, live, state.real, shape, trumps, left, state.need, declarer, state.forced)


@inlined
def nothing_played(trick: Trick) -> Played:
    return Played(0, 0, 0, 0, trick.live, trick.shape)


@inlined
def with_card(trick: Trick, played: Played, place: int, card: int) -> Played:
    suit = suit_of(card)
    live = played.live ^ lowest(played.live & suit)
    shape = wrapping_minus(played.shape, 1 << (lane_of(card) + 4 * place))
    if place == 0:
        return Played(card, suit, card, 0, live, shape)
    wins = (card & cards_beating(played.best, trick.trumps)) != 0
    best, winner = either(wins, card, played.best), either(wins, place, played.winner)
    return Played(played.cards | card, played.led, best, winner, live, shape)


@inlined
def won_by_rank(played: Played) -> int:
    """The winning card of a finished trick, if it had to beat one of its own suit."""
    return either((played.cards & suit_of(played.best)) != played.best, played.best, 0)


@inlined
def owner_planes(trick: Trick) -> tuple[int, int]:
    """The two bits of each card's owner's place."""
    return trick.hands[1] | trick.hands[3], trick.hands[2] | trick.hands[3]
