"""The memory that one solver's kernels work in, and the rules that they are set to."""

from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from tui_bridge.game import Position, Seat
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.errors import LimitError
from tui_bridge.support.stop import Stop

WEIGHTS_FILE = Path(__file__).with_name("ordering.npz")
_CACHE_LINE = 64
_LEAST_BYTES = 8192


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
            suit_facts=kernels.SUIT_FACTS.ctypes.data,
            misere_turns=kernels.MISERE_TURNS,
            cashing=kernels.CASHING.ctypes.data,
        )

    def clear(self) -> None:
        self.kernels.clear(self.address)

    def prepare(self, position: Position, stop: Stop | None, for_layouts: bool = False) -> None:
        """Set the stop flag and the position's rules, and drop the proofs that would not help."""
        self._stop = stop or self._no_stop
        self.state["stop"] = self._stop.address
        deal, strain = position.deal, position.strain
        declarer = position.declarer if deal.game.needs_declarer else None
        blurs = for_layouts and position.objective.avoids_tricks
        is_new_deal, self._deal = deal != self._deal, deal
        rules = (deal.absent, strain, declarer, blurs)
        # Other shapes' proofs rarely help a shape's layouts, and they slow every look-up.
        is_full = self._bytes_used() > self.kernels.BYTES_WORTH_KEEPING
        is_in_the_way = for_layouts or (is_new_deal and is_full)
        if rules != self._rules:
            self._rules = rules
            self._set_rules(position, declarer, blurs)
            self.clear()
        elif is_in_the_way and not blurs:
            self.clear()

    def _bytes_used(self) -> int:
        return int(self.state["unused"] - self.state["memory"])

    def _set_rules(self, position: Position, declarer: Seat | None, blurs: bool) -> None:
        game, strain, kernels = position.game, position.strain, self.kernels
        misere = position.objective.avoids_tricks
        self._set(
            search=kernels.MISERE_LAYOUTS_SEARCH if blurs else kernels.SEARCHES[game.players],
            players=game.players,
            absent=position.deal.absent or -1,
            declarer=declarer or -1,
            misere=misere,
            trump_lane=16 * (strain.trump or 0),
            trumps=0xFFFF if strain.trump else 0,
            weights=self._weights["misere" if misere else game.name].ctypes.data,
        )

    def _set(self, **fields: int) -> None:
        for name, value in fields.items():
            self.state[name] = int(value)
