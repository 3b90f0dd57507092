"""Going on from a finished trick: the steps that may spare the search of the next one."""

from collections.abc import Callable

from tui_bridge.solver.kernels import table
from tui_bridge.solver.kernels.cards import Hands, open_gaps, to_real
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import (
    UNDECIDED,
    YES,
    Played,
    Trick,
    won_by_rank,
)
from tui_bridge.support.compiled.jit import inlined, stop_is_set
from tui_bridge.support.compiled.machine import call


def next_trick(
    settle: Callable[[State, Trick], int],
    list_key: Callable[[State, Trick], int],
) -> Callable[[State, Trick, Played, Hands, int, int, int], int]:
    """The step for a game whose bounds are `settle`. Its proof is in the finished trick's cards."""

    @inlined
    def answer(state: State, trick: Trick) -> int:
        key = list_key(state, trick)
        table.expect(state, key)
        proof = settle(state, trick)
        if proof == UNDECIDED:
            proof = table.look_up(state, key, trick)
        if proof != UNDECIDED or stop_is_set(state.stop):
            return proof
        state.real, state.need, state.forced = trick.real, trick.need, 0
        proof = int(call(state.search, (state.address, *trick.hands, trick.shape)))
        # What a stopped search returns means nothing, so it must not be kept.
        if not stop_is_set(state.stop):
            table.store(state, key, trick, proof)
        return proof

    @inlined
    def go_on(
        state: State,
        last: Trick,
        played: Played,
        hands: Hands,
        shape: int,
        need: int,
        declarer: int,
    ) -> int:
        real = last.real ^ to_real(played.cards, last.real, last.live)
        trumps = played.live & last.trumps
        trick = Trick(hands, played.live, real, shape, trumps, last.left - 1, need, declarer, 0)
        proof = answer(state, trick)
        floors = open_gaps(proof, played.cards, last.live, played.live)
        return floors | won_by_rank(played) | (proof & YES)

    return go_on
