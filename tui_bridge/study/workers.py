"""Processes with a solver each. Composing is mostly Python, which threads would not speed up."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ProcessPoolExecutor, wait
from functools import cache
from threading import Thread
from typing import Self

from tui_bridge.compute.threads import Result, Unit, core_count, run_units
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

Work = Callable[[Unit, Solver, Stop | None], Result]

_MEMORY_MB = 32
_POLL_SECONDS = 0.05


class Workers:
    """A context that ends its processes on leaving. With one thread it starts none.

    `multiprocessing.Pool` would be shorter, but waits for ever on a worker that was killed, and
    joblib's workers outlive a parent that was.
    """

    def __init__(self, threads: int | None = None, stop: Stop | None = None) -> None:
        self._threads, self._stop = threads or core_count(), stop
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self._threads > 1:
            self._others = set(multiprocessing.active_children())
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._threads, context, _start_worker)
        return self

    def __exit__(self, *_error: object) -> None:
        if self._pool:
            for process in set(multiprocessing.active_children()) - self._others:
                process.terminate()
            self._pool.shutdown(cancel_futures=True)

    def run(self, work: Work[Unit, Result], units: Iterable[Unit]) -> Generator[Result, None, None]:
        """The results in the order of the units. `work` is a module's function."""
        pool = self._pool
        if not pool:
            solver = Solver(_MEMORY_MB)
            yield from (work(unit, solver, self._stop) for unit in units)
            return

        def hand_over(unit: Unit, halt: Stop) -> Result:
            result = pool.submit(_do, work, unit)
            while not wait([result], _POLL_SECONDS).done:
                halt.check()
            return result.result()

        yield from run_units(hand_over, units, threads=self._threads, stop=self._stop)


def _start_worker() -> None:
    """Leave ctrl+c to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _own_solver() -> Solver:
    return Solver(_MEMORY_MB)


def _do(work: Work[Unit, Result], unit: Unit) -> Result:
    return work(unit, _own_solver(), None)
