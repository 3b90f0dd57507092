"""How threads that search one strain pass proofs to each other. Each keeps a table of its own.

The first is the *host*, and its state has a ring of the latest proofs. A thread gathers its own in
an outbox and trades them in a batch, as a word that two cores write by turns is slow. No search
waits: one that finds the ring locked tries again later, and a proof that is lost costs only time.
"""

from tui_bridge.solver.kernels import joining, table
from tui_bridge.solver.kernels.cards import lowest
from tui_bridge.solver.kernels.hashing import row_of, scattered
from tui_bridge.solver.kernels.state import CLAIM_BITS, OUTBOX, RING, State, state_at
from tui_bridge.solver.kernels.trick import Trick
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import keep_out_of_line, try_lock, unlock

_WORTH_TELLING = 8
"""The nodes that a proof must have taken."""
_WORTH_CLAIMING = 12
"""The tricks that must be left."""
_BATCH = 32
_FETCHED_AHEAD = 4


@inlined
def tell(state: State, key: int, sides: int, pairs: int, nodes: int) -> None:
    """A proof that took too few nodes is written too, but the next one takes its row."""
    row = state.untold & (OUTBOX - 1)
    state.outbox[row, 0], state.outbox[row, 1], state.outbox[row, 2] = key, sides, pairs
    state.untold += nodes >= _WORTH_TELLING
    if state.untold >= _BATCH:
        _trade(state)
        _stop_if_answered(state)


@inlined
def _stop_if_answered(state: State) -> None:
    """Another thread may have had the same question."""
    host = state_at(state.host)
    if not host.least[state.leader] < state.target <= host.most[state.leader]:
        state.stop = state.raised_flag


@step
def _trade(state: State) -> None:
    """Put the others' new proofs in this thread's table, and this thread's in the ring."""
    keep_out_of_line()
    host = state_at(state.host)
    if not try_lock(host.ring_lock):
        return
    told, ring = host.told, host.ring
    for number in range(max(state.heard, told - RING), told):
        table.expect(state, ring[(number + _FETCHED_AHEAD) & (RING - 1), 0])
        row = number & (RING - 1)
        table.add(state, ring[row, 0], ring[row, 1], ring[row, 2])
    for number in range(min(state.untold, OUTBOX)):
        for word in range(3):
            ring[told & (RING - 1), word] = state.outbox[number, word]
        told += 1
    host.told = state.heard = told
    state.untold = 0
    joining.admit(state, host)
    unlock(host.ring_lock)


@inlined
def unclaimed(state: State, trick: Trick, card: int, untried: int) -> int:
    """The lead to try next, or another if a thread with the same question has started on it."""
    if trick.left < _WORTH_CLAIMING or not state.host or not card:
        return card
    turn = trick.real ^ (trick.shape << 2) ^ trick.need
    return _claim(state, scattered(turn), card, untried)


@step
def _claim(state: State, turn: int, card: int, untried: int) -> int:
    """A wrong or lost claim costs only time."""
    keep_out_of_line()
    claims, choice = state_at(state.host).claims, card
    while choice:
        mark = turn ^ choice
        row = row_of(mark, CLAIM_BITS)
        if claims[row, 0] != mark or claims[row, 1] == state.address:
            claims[row, 0], claims[row, 1] = mark, state.address
            return choice
        untried ^= choice
        choice = lowest(untried)
    return card
