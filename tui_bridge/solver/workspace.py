"""The memory that one solver's kernels work in, and the rules that they are set to."""

from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tui_bridge.game import Position, Strain
from tui_bridge.support.errors import LimitError
from tui_bridge.support.kernel_cache import load_kernels
from tui_bridge.support.stop import Stop

WEIGHTS_FILE = Path(__file__).with_name("ordering.npz")
_CACHE_LINE = 64
_LEAST_BYTES = 8192
_BYTES_WORTH_KEEPING = 1 << 18
"""Proofs hold for any deal, but more than this of another deal's slow the look-ups down."""


def solver_kernels(stop: Stop | None = None) -> ModuleType:
    return load_kernels("tui_bridge.solver.kernels.entry", stop)


def aligned(size: int, kind: DTypeLike) -> NDArray[Any]:
    """Bytes that start on a cache line. The system gives the pages only as they are touched."""
    block = np.empty(size + _CACHE_LINE, kind)
    start = -block.ctypes.data % _CACHE_LINE
    return block[start : start + size]


@cache
def ordering_weights() -> dict[str, NDArray[np.int8]]:
    """The ordering networks: for `bridge`, `preferans` and `misere`."""
    weights = {}
    with np.load(WEIGHTS_FILE) as stored:
        for name, rows in stored.items():
            weights[name] = aligned(rows.size, np.int8)
            weights[name][:] = rows.ravel()
    return weights


class Workspace:
    """Owns all that the kernels' state points to."""

    def __init__(self, kernels: ModuleType, memory_mb: float) -> None:
        self.kernels = kernels
        try:
            size = int(memory_mb * 2**20) - kernels.STATE.itemsize
            self._memory = aligned(max(size, _LEAST_BYTES), np.uint8)
        except (MemoryError, ValueError):
            raise LimitError("solver.no_memory", megabytes=memory_mb) from None
        self._record = np.zeros(1, kernels.STATE)
        self._weights = ordering_weights()
        self._rules: object = None
        self._deal: object = None
        self._stop = self._no_stop = Stop()
        self.address = self._record.ctypes.data
        self.state = self._record[0]
        self._set(
            address=self.address,
            stop=self._stop.address,
            memory=self._memory.ctypes.data,
            memory_end=self._memory.ctypes.data + self._memory.size,
            length_classes=kernels.LENGTH_CLASSES.ctypes.data,
            cashing=kernels.CASHING.ctypes.data,
        )

    def clear(self) -> None:
        self.kernels.clear(self.address)

    def prepare(self, position: Position, stop: Stop | None) -> None:
        """Set the stop flag and the position's rules; proofs under other rules are dropped."""
        self._stop = stop or self._no_stop
        self.state["stop"] = self._stop.address
        deal, strain = position.deal, position.strain
        declarer = position.declarer if deal.game.needs_declarer else None
        is_new_deal, self._deal = deal != self._deal, deal
        if self._rules == (deal.absent, strain, declarer):
            if is_new_deal and self.state["unused"] - self.state["memory"] > _BYTES_WORTH_KEEPING:
                self.clear()
            return
        self._rules = (deal.absent, strain, declarer)
        misere = strain is Strain.MISERE
        self._set(
            search=self.kernels.SEARCHES[deal.game.players],
            players=deal.game.players,
            absent=deal.absent or -1,
            declarer=declarer or -1,
            misere=misere,
            trump_lane=16 * (strain.trump or 0),
            trumps=0xFFFF if strain.trump else 0,
            weights=self._weights["misere" if misere else deal.game.name].ctypes.data,
        )
        self.clear()

    def _set(self, **fields: int) -> None:
        for name, value in fields.items():
            self.state[name] = int(value)
