"""Running work units on threads, for kernels that release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from tui_bridge.support.stop import Stop

Unit = TypeVar("Unit")
Result = TypeVar("Result")

DEFAULT_MEMORY_MB = 256
"""The cap for each thread's solver."""

_POLL_SECONDS = 0.01
# Enough units in flight that one slow one does not idle the others while order is kept.
_AHEAD_PER_THREAD = 32

# By size. Starting threads anew would cost a short run, such as one table, a few per cent.
_idle_pools: dict[int, ThreadPoolExecutor] = {}
if hasattr(os, "register_at_fork"):
    # A forked process has none of their threads.
    os.register_at_fork(after_in_child=_idle_pools.clear)


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_units(
    work: Callable[[Unit, Stop], Result],
    units: Iterable[Unit],
    *,
    threads: int | None = None,
    stop: Stop | None = None,
    in_order: bool = True,
) -> Generator[Result, None, None]:
    """Yield `work(unit, stop)` for each unit, drawing the units lazily.

    Raises `Stopped` once `stop` is set. However the iteration ends, no thread goes on working.
    """
    threads = threads or core_count()
    waiting, halt = iter(units), Stop()
    ahead = threads * (_AHEAD_PER_THREAD if in_order else 2)
    running: deque[Future[Result]] = deque()
    pool = _idle_pools.pop(threads, None) or ThreadPoolExecutor(threads)
    try:
        while True:
            for unit in islice(waiting, ahead - len(running)):
                running.append(pool.submit(work, unit, halt))
            if not running:
                return
            finished = _first_finished([running[0]] if in_order else list(running), stop)
            running.remove(finished)
            yield finished.result()
    finally:
        halt.set()
        wait([future for future in running if not future.cancel()])
        _idle_pools[threads] = pool


def _first_finished(candidates: list[Future[Result]], stop: Stop | None) -> Future[Result]:
    while True:
        if stop:
            stop.check()
        done, _ = wait(candidates, _POLL_SECONDS, FIRST_COMPLETED)
        if done:
            return next(future for future in candidates if future in done)
