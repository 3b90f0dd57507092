"""What each game's entry module offers beside its search."""

from tui_bridge.solver.kernels import directory
from tui_bridge.solver.kernels.cards import Hands
from tui_bridge.solver.kernels.root import STOPPED, ask
from tui_bridge.solver.kernels.state import state_at
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import c_function, kernel


@kernel("void(int64)")
def clear(address: int) -> None:
    directory.clear(state_at(address))
    state_at(address).killers[:] = 0
    state_at(address).history[:] = 0


@kernel("int64(int64, UniTuple(int64, 4), int64, int64, int64)")
def prove(address: int, seats: Hands, leader: int, open_trick: int, target: int) -> int:
    return ask(state_at(address), seats, leader, open_trick, target)


@c_function
def probe(
    address: int,
    north: int,
    east: int,
    south: int,
    west: int,
    leader: int,
    open_trick: int,
    target: int,
) -> int:
    """`prove` for other kernels, without the floors."""
    proof = ask(state_at(address), (north, east, south, west), leader, open_trick, target)
    return STOPPED if proof == STOPPED else proof & YES
