"""The search of bridge: can the leader's side take so many of the tricks left?"""

from tui_bridge.solver.kernels.bridge_bounds import settle
from tui_bridge.solver.kernels.bridge_turn import turn
from tui_bridge.solver.kernels.cards import close_gaps, suit_of, turned_shape
from tui_bridge.solver.kernels.next_trick import next_trick
from tui_bridge.solver.kernels.ordering import View, view_of
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import (
    YES,
    Played,
    Trick,
    asked_trick,
    doubting,
    nothing_played,
)
from tui_bridge.support.compiled.jit import c_function, inlined
from tui_bridge.support.compiled.machine import either


@inlined
def _list_key(_state: State, trick: Trick) -> int:
    return trick.shape


_go_on = next_trick(settle, _list_key, sorts_suits=True)


@inlined
def _gather(state: State, trick: Trick, _view: View, played: Played) -> int:
    """Give the finished trick to its winner, and put the question from that side."""
    lost = played.winner & 1
    need = either(lost == 1, trick.left - trick.need + 1, trick.need) - 1
    # The winner's place is taken from every card's owner's, one bit at a time.
    sides = trick.sides ^ -lost
    pairs = trick.pairs ^ (sides & -lost) ^ -(played.winner >> 1)
    if need == 0:
        # Which partner takes the last trick needed does not matter.
        beaten = played.cards & suit_of(played.best) & sides
        return either(beaten != 0, played.best, 0) | (YES ^ lost)
    sides = close_gaps(sides & trick.live, played.cards, trick.live, played.live)
    pairs = close_gaps(pairs & trick.live, played.cards, trick.live, played.live)
    shape = turned_shape(played.shape, played.winner, 4)
    played = doubting(played, played.doubt ^ lost)
    return _go_on(state, trick, played, sides, pairs, shape, need, 0) ^ lost


_lead = turn(0, turn(1, turn(2, turn(3, _gather))))


@c_function
def search_trick(
    address: int, leader: int, second: int, third: int, fourth: int, shape: int
) -> int:
    """A proof for a need from 1 to the tricks left. After a stop it means nothing."""
    state = state_at(address)
    trick = asked_trick(state, (leader, second, third, fourth), shape, 0)
    return _lead(state, trick, view_of(state, trick), nothing_played(trick, state.doubt))
