"""The search of bridge: can the leader's side take so many of the tricks left?"""

from tui_bridge.solver.kernels import table
from tui_bridge.solver.kernels.bridge_bounds import settle
from tui_bridge.solver.kernels.cards import close_gaps, open_gaps, turned_shape
from tui_bridge.solver.kernels.machine import call, either
from tui_bridge.solver.kernels.ordering import View, view_of
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import (
    NO,
    UNDECIDED,
    YES,
    Cloth,
    Trick,
    bare_cloth,
    new_trick,
    note_real_cards,
    won_by_rank,
)
from tui_bridge.solver.kernels.turn import turn
from tui_bridge.support.jit import c_function, inlined, stop_is_set


@inlined
def _legal_cards(_trick: Trick, hand: int, led: int) -> int:
    return either(hand & led != 0, hand & led, hand)


@inlined
def _wanted_answer(_state: State, _trick: Trick, place: int) -> int:
    return NO if place & 1 else YES


@inlined
def _gather(state: State, trick: Trick, _view: View, cloth: Cloth) -> int:
    """Give the finished trick to its winner, and put the question from that side."""
    lost = cloth.winner & 1
    need = either(lost == 1, trick.left - trick.need + 1, trick.need) - 1
    if need == 0:
        return won_by_rank(cloth) | YES ^ lost
    shape = turned_shape(cloth.shape, cloth.winner, 4)
    table.expect(state, shape)
    note_real_cards(state, trick, cloth)
    proof = call(
        state.search,
        (
            state.address,
            _hand_after(trick, cloth, 0),
            _hand_after(trick, cloth, 1),
            _hand_after(trick, cloth, 2),
            _hand_after(trick, cloth, 3),
            shape,
            need,
            0,
        ),
    )
    floors = open_gaps(proof, cloth.cards, trick.live, cloth.live)
    return floors | won_by_rank(cloth) | proof & YES ^ lost


@inlined
def _hand_after(trick: Trick, cloth: Cloth, place: int) -> int:
    """The hand that has this place in the next trick."""
    first, second = trick.hands[place], trick.hands[place + 1 & 3]
    third, fourth = trick.hands[place + 2 & 3], trick.hands[place + 3 & 3]
    odd = cloth.winner & 1 != 0
    hand = either(cloth.winner < 2, either(odd, second, first), either(odd, fourth, third))
    return close_gaps(hand, cloth.cards, trick.live, cloth.live)


_fourth_hand = turn(3, _legal_cards, _wanted_answer, _gather)
_third_hand = turn(2, _legal_cards, _wanted_answer, _fourth_hand)
_second_hand = turn(1, _legal_cards, _wanted_answer, _third_hand)
_lead = turn(0, _legal_cards, _wanted_answer, _second_hand)


@c_function
def search_trick(
    address: int,
    leader: int,
    second: int,
    third: int,
    fourth: int,
    shape: int,
    need: int,
    forced: int,
) -> int:
    """A proof for a need from 1 to the tricks left. After a stop it means nothing."""
    state = state_at(address)
    trick = new_trick(state, (leader, second, third, fourth), shape, need, 0, forced)
    if not forced:
        proof = settle(state, trick)
        if proof == UNDECIDED:
            proof = table.look_up(state, trick)
        if proof != UNDECIDED or stop_is_set(state.stop):
            return proof
    proof = _lead(state, trick, view_of(state, trick), bare_cloth(trick))
    if not forced and not stop_is_set(state.stop):
        table.store(state, trick, proof)
    return proof
