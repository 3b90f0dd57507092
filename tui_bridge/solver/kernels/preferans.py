"""The search of preferans: does declarer take so many of the tricks left?

There is no fourth hand. Its lengths in the shape hold declarer's place, which so keeps apart the
table's entries and the network's rows.
"""

from tui_bridge.solver.kernels import killers
from tui_bridge.solver.kernels.cards import (
    EACH_SUIT,
    close_gaps,
    is_several,
    lowest,
    run_tops,
    turned_shape,
)
from tui_bridge.solver.kernels.next_trick import next_trick
from tui_bridge.solver.kernels.ordering import PlayOn, View, best_rated, rate_cards, view_of
from tui_bridge.solver.kernels.preferans_bounds import settle
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import (
    NO,
    YES,
    Played,
    Trick,
    asked_trick,
    nothing_played,
    with_card,
    won_by_rank,
)
from tui_bridge.solver.kernels.turn import all_failed, failing_alike, legal_cards
from tui_bridge.support.compiled.jit import c_function, inlined
from tui_bridge.support.compiled.machine import either, scratch_words

DECLARER_IN_SHAPE = EACH_SUIT << 12
_SPARE_IN_SHAPE = 0xC000 * EACH_SUIT
"""The two bits of each lane that declarer's place leaves free."""


@inlined
def declarer_in(shape: int) -> int:
    return (shape >> 12) & 3


@inlined
def _list_key(state: State, trick: Trick) -> int:
    """A misère's proofs rely on most cards, so its lists are split by a defender's top cards."""
    defender = either(trick.declarer == 0, trick.hands[1], trick.hands[0])
    return trick.shape | either(state.misere != 0, (defender << 2) & _SPARE_IN_SHAPE, 0)


_go_on = next_trick(settle, _list_key, sorts_suits=False)


@inlined
def _gather(state: State, trick: Trick, _view: View, played: Played) -> int:
    """Give the finished trick to its winner, who leads to the next."""
    need: int = trick.need - (played.winner == trick.declarer)
    if need == 0 or need == trick.left:
        return won_by_rank(played) | (YES if need == 0 else NO)
    declarer = trick.declarer - played.winner + 3 * (trick.declarer < played.winner)
    shape = turned_shape(played.shape, played.winner, 3) | (declarer * DECLARER_IN_SHAPE)
    second, third = _hand_after(trick, played, 1), _hand_after(trick, played, 2)
    return _go_on(state, trick, played, second, third, shape, need, declarer)


@inlined
def _hand_after(trick: Trick, played: Played, place: int) -> int:
    """The hand that has this place in the next trick."""
    later = either(played.winner == 1, trick.hands[(place + 1) % 3], trick.hands[(place + 2) % 3])
    hand = either(played.winner == 0, trick.hands[place], later)
    return close_gaps(hand, played.cards, trick.live, played.live)


def _turn(place: int, play_on: PlayOn) -> PlayOn:
    """The search of the turn at `place`; `play_on` searches what comes after it."""

    @inlined
    def search_turn(state: State, trick: Trick, view: View, played: Played) -> int:
        wanted = (place == trick.declarer) ^ state.misere
        legal = legal_cards(trick, played, place, trick.trumps)
        untried = card = run_tops(legal)
        ratings, refutations, covered = scratch_words(), 0, 0
        key, killer, rated = 0, 0, 0
        if is_several(untried):
            key = killers.key_of(trick, played, place, legal, (legal & played.led) != 0)
            card = killer = killers.recall(state, key, legal) & untried
        while True:
            if not card:
                rated = untried
                card = rate_cards(state, trick, view, played, place, untried, ratings)
            state.nodes += 1
            proof = play_on(state, trick, view, with_card(trick, played, place, card))
            if (proof & YES) == wanted:
                if key and card != killer:
                    killers.remember(state, key, legal, card)
                return proof
            refutations |= proof
            covered |= failing_alike(card, proof)
            untried &= ~(card | covered)
            if not untried:
                return all_failed(refutations, legal, covered)
            card = lowest(untried) if legal & played.led else best_rated(untried, rated, ratings)

    return search_turn


_lead = _turn(0, _turn(1, _turn(2, _gather)))


@c_function
def search_trick(address: int, leader: int, second: int, third: int, _none: int, shape: int) -> int:
    """A proof for a need from 1 to the tricks left. After a stop it means nothing."""
    state = state_at(address)
    trick = asked_trick(state, (leader, second, third, 0), shape, declarer_in(shape))
    return _lead(state, trick, view_of(state, trick), nothing_played(trick, 0))
