"""A strain of a bridge table: the result for each opening leader, by one thread or several.

The host's state has the bounds known for each leader. Threads write them without a lock: every
value written is true, so the worst that a clash can do is to have a question asked again.
"""

from typing import Any

from tui_bridge.solver.kernels import joining
from tui_bridge.solver.kernels.cards import Hands
from tui_bridge.solver.kernels.root import STOPPED, ask
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import inlined, stop_is_set
from tui_bridge.support.compiled.machine import count

_LEADERS = (0, 2, 1, 3)
"""Partners come together, as their searches have most in common."""


@inlined
def open_strain(state: State, seats: Hands, guess: int) -> None:
    for leader in range(4):
        state.least[leader], state.most[leader], state.takers[leader] = 0, count(seats[0]), 0
    state.guess, state.told, state.claims[:] = guess, 0, 0
    state.heard, state.untold = 0, 0


@inlined
def solve_strain(state: State, host: State, seats: Hands, results: Any) -> bool:
    """Fill in North-South's tricks, which are -1 at first. False if stopped."""
    if state.address != host.address:
        joining.join(state, host)
    stop = state.stop
    while not stop_is_set(stop):
        leader = _next_leader(state, host, results)
        if leader < 0:
            break
        host.takers[leader] += 1
        while results[leader] < 0 and not stop_is_set(stop):
            results[leader] = _narrow(state, host, seats, leader)
            state.stop = stop
    return not stop_is_set(stop)


@inlined
def _next_leader(state: State, host: State, results: Any) -> int:
    """One that the fewest have taken, or -1. Host and guests start with opposite sides."""
    best = -1
    for place in range(4):
        leader = _LEADERS[place if state.address == host.address else place ^ 2]
        if results[leader] < 0 and (best < 0 or host.takers[leader] < host.takers[best]):
            best = leader
    return best


@inlined
def _narrow(state: State, host: State, seats: Hands, leader: int) -> int:
    """The leader's result if it is known. If not, ask one question and return -1."""
    least, most = host.least[leader], host.most[leader]
    if least == most:
        return int(least)
    target = min(max(host.guess, least + 1), most)
    state.leader, state.target = leader, target
    proof = ask(state, seats, leader, 0, target)
    if proof == STOPPED:
        return -1
    if proof & YES:
        host.least[leader] = max(host.least[leader], target)
    else:
        host.most[leader] = min(host.most[leader], target - 1)
    if host.least[leader] == host.most[leader]:
        host.guess = host.least[leader]
    return -1
