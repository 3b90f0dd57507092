"""The search of bridge: can the leader's side take so many of the tricks left?"""

from tui_bridge.solver.kernels.bridge_bounds import settle
from tui_bridge.solver.kernels.bridge_turn import turn
from tui_bridge.solver.kernels.bridge_winner import need_of_winner, seen_by_winner
from tui_bridge.solver.kernels.cards import suit_of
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
    lost, need = played.winner & 1, need_of_winner(trick, played)
    if need == 0:
        # Which partner takes the last trick needed does not matter.
        beaten = played.cards & suit_of(played.best) & (trick.sides ^ -lost)
        return either(beaten != 0, played.best, 0) | (YES ^ lost)
    shape, sides, pairs = seen_by_winner(trick, played)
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
