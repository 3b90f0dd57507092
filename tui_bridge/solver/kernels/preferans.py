"""The search of preferans: does declarer take so many of the tricks left?

There is no fourth hand. Its lengths in the shape hold declarer's place, which so keeps apart the
table's entries and the network's rows.
"""

from tui_bridge.solver.kernels import table
from tui_bridge.solver.kernels.cards import EACH_SUIT, close_gaps, open_gaps, turned_shape
from tui_bridge.solver.kernels.machine import call, either
from tui_bridge.solver.kernels.ordering import View, view_of
from tui_bridge.solver.kernels.preferans_bounds import settle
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

DECLARER_IN_SHAPE = EACH_SUIT << 12


@inlined
def _legal_cards(trick: Trick, hand: int, led: int) -> int:
    ruffs = hand & trick.trumps
    return either(hand & led != 0, hand & led, either(ruffs != 0, ruffs, hand))


@inlined
def _wanted_answer(state: State, trick: Trick, place: int) -> int:
    return (place == trick.declarer) ^ int(state.misere)


@inlined
def _gather(state: State, trick: Trick, _view: View, cloth: Cloth) -> int:
    """Give the finished trick to its winner, who leads to the next."""
    need = trick.need - (cloth.winner == trick.declarer)
    if need == 0 or need == trick.left:
        return won_by_rank(cloth) | (YES if need == 0 else NO)
    declarer = trick.declarer - cloth.winner + 3 * (trick.declarer < cloth.winner)
    shape = turned_shape(cloth.shape, cloth.winner, 3) | declarer * DECLARER_IN_SHAPE
    table.expect(state, shape)
    note_real_cards(state, trick, cloth)
    proof = call(
        state.search,
        (
            state.address,
            _hand_after(trick, cloth, 0),
            _hand_after(trick, cloth, 1),
            _hand_after(trick, cloth, 2),
            0,
            shape,
            need,
            0,
        ),
    )
    floors = open_gaps(proof, cloth.cards, trick.live, cloth.live)
    return floors | won_by_rank(cloth) | proof & YES


@inlined
def _hand_after(trick: Trick, cloth: Cloth, place: int) -> int:
    """The hand that has this place in the next trick."""
    later = either(cloth.winner == 1, trick.hands[(place + 1) % 3], trick.hands[(place + 2) % 3])
    hand = either(cloth.winner == 0, trick.hands[place], later)
    return close_gaps(hand, cloth.cards, trick.live, cloth.live)


_third_hand = turn(2, _legal_cards, _wanted_answer, _gather)
_second_hand = turn(1, _legal_cards, _wanted_answer, _third_hand)
_lead = turn(0, _legal_cards, _wanted_answer, _second_hand)


@c_function
def search_trick(
    address: int,
    leader: int,
    second: int,
    third: int,
    _none: int,
    shape: int,
    need: int,
    forced: int,
) -> int:
    """A proof for a need from 1 to the tricks left. After a stop it means nothing."""
    state = state_at(address)
    declarer = shape >> 12 & 3
    trick = new_trick(state, (leader, second, third, 0), shape, need, declarer, forced)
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
