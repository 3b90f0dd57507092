"""Many layouts in one call, by whichever search the state names."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.solver.kernels.cards import Hands
from tui_bridge.solver.kernels.layouts import Bounds, Holdings, Question, solve_layouts
from tui_bridge.solver.kernels.samples import solve_samples
from tui_bridge.solver.kernels.state import state_at
from tui_bridge.support.compiled.jit import kernel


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
