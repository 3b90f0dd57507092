"""The search of bridge: can the leader's side take so many of the tricks left?"""

from tui_bridge.solver.kernels.bridge_bounds import settle
from tui_bridge.solver.kernels.cards import close_gaps, turned_shape
from tui_bridge.solver.kernels.next_trick import next_trick
from tui_bridge.solver.kernels.ordering import View, view_of
from tui_bridge.solver.kernels.rules import playable
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import (
    NO,
    YES,
    Played,
    Trick,
    asked_trick,
    nothing_played,
    won_by_rank,
)
from tui_bridge.solver.kernels.turn import turn
from tui_bridge.support.compiled.jit import c_function, inlined
from tui_bridge.support.compiled.machine import either


@inlined
def _legal_cards(_trick: Trick, hand: int, led: int) -> int:
    return playable(hand, led, 0)


@inlined
def _wanted_answer(_state: State, _trick: Trick, place: int) -> int:
    return NO if place & 1 else YES


@inlined
def _list_key(_state: State, trick: Trick) -> int:
    return trick.shape


_go_on = next_trick(settle, _list_key)


@inlined
def _gather(state: State, trick: Trick, _view: View, played: Played) -> int:
    """Give the finished trick to its winner, and put the question from that side."""
    lost = played.winner & 1
    need = either(lost == 1, trick.left - trick.need + 1, trick.need) - 1
    if need == 0:
        return won_by_rank(played) | (YES ^ lost)
    shape = turned_shape(played.shape, played.winner, 4)
    hands = (
        _hand_after(trick, played, 0),
        _hand_after(trick, played, 1),
        _hand_after(trick, played, 2),
        _hand_after(trick, played, 3),
    )
    return _go_on(state, trick, played, hands, shape, need, 0) ^ lost


@inlined
def _hand_after(trick: Trick, played: Played, place: int) -> int:
    """The hand that has this place in the next trick."""
    first, second = trick.hands[place], trick.hands[(place + 1) & 3]
    third, fourth = trick.hands[(place + 2) & 3], trick.hands[(place + 3) & 3]
    odd = (played.winner & 1) != 0
    hand = either(played.winner < 2, either(odd, second, first), either(odd, fourth, third))
    return close_gaps(hand, played.cards, trick.live, played.live)


_fourth_hand = turn(3, _legal_cards, _wanted_answer, _gather, use_killers=True)
_third_hand = turn(2, _legal_cards, _wanted_answer, _fourth_hand, use_killers=True)
_second_hand = turn(1, _legal_cards, _wanted_answer, _third_hand, use_killers=True)
_lead = turn(0, _legal_cards, _wanted_answer, _second_hand, use_killers=True)


@c_function
def search_trick(
    address: int, leader: int, second: int, third: int, fourth: int, shape: int
) -> int:
    """A proof for a need from 1 to the tricks left. After a stop it means nothing."""
    state = state_at(address)
    trick = asked_trick(state, (leader, second, third, fourth), shape, 0)
    return _lead(state, trick, view_of(state, trick), nothing_played(trick))
