"""The kernels that Python calls. Importing this module compiles them or loads them."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.solver.kernels import (
    bridge,
    cashing,
    directory,
    misere_layouts,
    misere_position,
    preferans,
)
from tui_bridge.solver.kernels.cards import Hands
from tui_bridge.solver.kernels.layouts import Bounds, Holdings, Question, solve_layouts
from tui_bridge.solver.kernels.ordering import length_classes
from tui_bridge.solver.kernels.root import STOPPED, ask
from tui_bridge.solver.kernels.samples import BYTES_WORTH_KEEPING, solve_samples
from tui_bridge.solver.kernels.state import FIELDS, state_at
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import c_function, kernel
from tui_bridge.support.compiled.machine import HAS_BMI2

__all__ = ["BYTES_WORTH_KEEPING", "HAS_BMI2", "STOPPED", "YES", "clear", "probe", "prove", "spread"]

SEARCHES = {4: bridge.search_trick.address, 3: preferans.search_trick.address}
"""By the number of players."""
MISERE_LAYOUTS_SEARCH = misere_layouts.search_trick.address
MISERE_TURNS = misere_layouts.search_turns.address

STATE = FIELDS
LENGTH_CLASSES = length_classes()


@kernel("void(int32[::1], int32[::1])")
def _tabulate(plans: NDArray[np.int32], suit_facts: NDArray[np.int32]) -> None:
    cashing.tabulate(plans)
    misere_position.tabulate(suit_facts)


CASHING = np.zeros(cashing.SIZE, np.int32)
SUIT_FACTS = np.zeros(misere_position.LANES, np.int32)
_tabulate(CASHING, SUIT_FACTS)


@kernel("void(int64)")
def clear(address: int) -> None:
    directory.clear(state_at(address))
    state_at(address).killers[:] = 0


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


@kernel(
    "boolean(int64, UniTuple(int64, 4), UniTuple(int64, 5), int64[:, ::1],"
    " int8[:, :, :, ::1], int8[:, :, :, ::1])"
)
def spread(
    address: int,
    known: Hands,
    question: Question,
    holdings: Holdings,
    least: Bounds,
    most: Bounds,
) -> bool:
    return solve_layouts(state_at(address), known, question, holdings, least, most)


@kernel("boolean(int64, int64[:, ::1], int64, int64[::1], int64, int8[:, ::1])")
def samples(
    address: int,
    layouts: NDArray[np.int64],
    leader: int,
    open_tricks: NDArray[np.int64],
    tricks_left: int,
    values: NDArray[np.int8],
) -> bool:
    return solve_samples(state_at(address), layouts, leader, open_tricks, tricks_left, values)
