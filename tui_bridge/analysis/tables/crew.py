"""The local threads that solve tables. One that runs out of strains joins another's."""

import time
from collections.abc import Iterable, Iterator
from functools import partial

from tui_bridge.analysis.tables.strain_tricks import StrainUnit, strain_tricks
from tui_bridge.analysis.tables.trick_table import Cell
from tui_bridge.solver.shared_strain import SharedStrain
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop

Task = tuple[int, StrainUnit] | None
"""A strain with its number in the run, or None for helping with the others."""

_MOST_GUESTS = 3
"""With the host, one for each leader. More would take memory and repeat the others' work."""
_POLL_SECONDS = 0.0005


class Crew:
    def __init__(self, threads: int, memory_mb: float) -> None:
        self._threads, self._memory_mb = threads, memory_mb
        self._unfinished: dict[int, SharedStrain | None] = {}
        """The bridge strains by number: None until the host is ready."""

    def tasks(self, units: Iterable[StrainUnit]) -> Iterator[Task]:
        for number, unit in enumerate(units):
            if not unit.declarer:
                self._unfinished[number] = None
            yield number, unit
        yield from [None] * (self._threads - 1)

    def work(self, task: Task, stop: Stop) -> dict[Cell, int]:
        if not task:
            self._help(stop)
            return {}
        number, unit = task
        try:
            return strain_tricks(unit, stop, partial(self._unfinished.__setitem__, number))
        finally:
            self._unfinished.pop(number, None)

    def _help(self, stop: Stop) -> None:
        with borrowed_solver(self._memory_mb) as solver:
            while not stop.is_set():
                strains = list(self._unfinished.copy().values())
                with_room = [s for s in strains if s and s.is_open and s.guests < _MOST_GUESTS]
                if with_room:
                    solver.help_with(min(with_room, key=lambda strain: strain.guests), stop)
                elif None in strains:
                    time.sleep(_POLL_SECONDS)
                else:
                    return
