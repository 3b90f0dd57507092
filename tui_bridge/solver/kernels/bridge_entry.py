"""All that one bridge position needs."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.solver.kernels import bridge, cashing, quick_tricks, strain
from tui_bridge.solver.kernels.cards import Hands
from tui_bridge.solver.kernels.entry import clear, probe, prove
from tui_bridge.solver.kernels.ordering import length_classes
from tui_bridge.solver.kernels.root import STOPPED
from tui_bridge.solver.kernels.samples import BYTES_WORTH_KEEPING
from tui_bridge.solver.kernels.state import FIELDS, state_at
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import kernel, stored_arrays
from tui_bridge.support.compiled.machine import HAS_BMI2

__all__ = ["BYTES_WORTH_KEEPING", "FIELDS", "HAS_BMI2", "STOPPED", "YES", "clear", "probe", "prove"]

IS_A_SEARCH = True
"""Tells the compiler that its loops are short."""

_plans = np.zeros(cashing.SIZE, np.int32)
kernel("void(int32[::1])")(cashing.tabulate)(_plans)

LINKS = {
    "search": bridge.search_trick,
    "length_classes": length_classes(),
    "cashing": quick_tricks.suit_table(_plans),
}
"""The state's fields that hold an address."""
WEIGHTS = {"bridge": stored_arrays("tui_bridge/solver/ordering.npz")["bridge"]}


@kernel("void(int64, UniTuple(int64, 4), int64)")
def open_strain(address: int, seats: Hands, guess: int) -> None:
    strain.open_strain(state_at(address), seats, guess)


@kernel("boolean(int64, int64, UniTuple(int64, 4), int64[::1])")
def solve_strain(address: int, host: int, seats: Hands, results: NDArray[np.int64]) -> bool:
    return strain.solve_strain(state_at(address), state_at(host), seats, results)
