"""Going on from a finished trick: the steps that may spare the search of the next one."""

from collections.abc import Callable

from tui_bridge.solver.kernels import exchange, suit_order, table
from tui_bridge.solver.kernels.cards import open_gaps, to_real
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Played, Trick, search_of, won_by_rank
from tui_bridge.support.compiled.jit import inlined, stop_is_set


def next_trick(
    settle: Callable[[State, Trick], int],
    list_key: Callable[[State, Trick], int],
    sorts_suits: bool,
) -> Callable[[State, Trick, Played, int, int, int, int, int], int]:
    """The step for a game whose bounds are `settle`. Its proof is in the finished trick's cards."""

    @inlined
    def answer(state: State, trick: Trick, doubt: int) -> int:
        filing, order = table.Filing(list_key(state, trick), trick.sides, trick.pairs), 0
        table.expect(state, filing.key)
        proof = settle(state, trick)
        if proof != UNDECIDED:
            return proof
        if sorts_suits and trick.left >= suit_order.WORTH_SORTING:
            order = suit_order.by_lengths(trick.shape, state.trumps)
            filing = suit_order.filed(filing, order)
        proof = table.look_up(state, filing, trick.left, trick.need)
        if proof != UNDECIDED:
            return suit_order.unsorted(proof, order) if order else proof
        if stop_is_set(state.stop):
            return proof
        nodes = state.nodes
        proof = search_of(state, trick, 0, doubt)
        # What a stopped search returns means nothing, so it must not be kept.
        if not stop_is_set(state.stop):
            floors = suit_order.in_order(proof, order) if order else proof
            sides, pairs = table.entry_of(filing, trick, floors, proof & YES)
            table.add(state, filing.key, sides, pairs)
            if state.host:
                exchange.tell(state, filing.key, sides, pairs, state.nodes - nodes)
        return proof

    @inlined
    def go_on(
        state: State,
        last: Trick,
        played: Played,
        sides: int,
        pairs: int,
        shape: int,
        need: int,
        declarer: int,
    ) -> int:
        live, real = played.live, last.real ^ to_real(played.cards, last.real, last.live)
        hands = (live & ~sides & ~pairs, sides & ~pairs, pairs & ~sides, sides & pairs)
        question = last.left - 1, need, declarer, 0
        trick = Trick(hands, sides, pairs, live, real, shape, live & last.trumps, *question)
        proof = answer(state, trick, played.doubt)
        floors = open_gaps(proof, played.cards, last.live, played.live)
        return floors | won_by_rank(played) | (proof & YES)

    return go_on
