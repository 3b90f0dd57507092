"""The trick being searched, and what a search of it answers.

Hands are numbered by their *place* in the trick: the leader's is 0. An answer is a *proof*: a
word whose lowest bit says yes or no, and whose cards are those that the answer relies on. It
holds wherever the shape, and the owners down to the lowest such card in each suit, are the same.
"""

from typing import NamedTuple

from tui_bridge.solver.kernels.cards import FIRST_SUIT, PACK, Hands, lane_of, lowest, suit_of
from tui_bridge.solver.kernels.rules import cards_beating
from tui_bridge.solver.kernels.state import State
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import call, count, either, wrapping_minus

NO, YES = 0, 1
UNDECIDED = -1


class Trick(NamedTuple):
    """How things stood before the lead."""

    hands: Hands
    sides: int
    pairs: int
    """The two bits of each card's owner's place: the cards of places 1 and 3, and of 2 and 3."""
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
    doubt: int
    """In bridge, which side is expected to fail: see `deferring`."""


@inlined
def asked_trick(state: State, hands: Hands, shape: int, declarer: int) -> Trick:
    """The trick that a search was called for. What fits in no register comes in the state."""
    sides, pairs = hands[1] | hands[3], hands[2] | hands[3]
    live = hands[0] | sides | pairs
    # One side may hold extra cards.
    left = min(count(hands[0]), count(hands[1]))
    question = left, state.need, declarer, state.forced
    return Trick(hands, sides, pairs, live, state.real, shape, live & state.trumps, *question)


@inlined
def search_of(state: State, trick: Trick, forced: int, doubt: int) -> int:
    """The reverse of `asked_trick`."""
    state.real, state.need, state.forced, state.doubt = trick.real, trick.need, forced, doubt
    return int(call(state.search, (state.address, *trick.hands, trick.shape)))


@inlined
def nothing_played(trick: Trick, doubt: int) -> Played:
    return Played(0, 0, 0, 0, trick.live, trick.shape, doubt)


@inlined
def doubting(played: Played, doubt: int) -> Played:
    cards, led, best, winner, live, shape, _ = played
    return Played(cards, led, best, winner, live, shape, doubt)


@inlined
def with_card(trick: Trick, played: Played, place: int, card: int) -> Played:
    """`card` may be a blank of `deferring`, for which the lowest of the suit led goes, if any."""
    gone = either(place == 0 or (card & PACK) != 0, card, lowest(trick.hands[place] & played.led))
    lane = (gone != 0) << lane_of(card)
    live = played.live ^ lowest(played.live & (lane * FIRST_SUIT))
    shape = wrapping_minus(played.shape, lane << (4 * place))
    if place == 0:
        return Played(card, suit_of(card), card, 0, live, shape, played.doubt)
    wins = (card & cards_beating(played.best, trick.trumps)) != 0
    best, winner = either(wins, card, played.best), either(wins, place, played.winner)
    return Played(played.cards | gone, played.led, best, winner, live, shape, played.doubt)


@inlined
def won_by_rank(played: Played) -> int:
    """The winning card of a finished trick, if it had to beat one of its own suit."""
    return either((played.cards & suit_of(played.best)) != played.best, played.best, 0)
