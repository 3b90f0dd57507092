"""Running work units on this machine's threads."""

from collections.abc import Callable, Generator, Iterable

from tui_bridge.compute.threads import DEFAULT_MEMORY_MB, Result, Unit, core_count, run_units
from tui_bridge.support.stop import Stop


class Runner:
    """Runs work units on local threads. `memory_mb` is the cap for each thread's solver."""

    shares_memory = True
    """Whether all units run in this process."""

    def __init__(self, threads: int | None = None, memory_mb: float = DEFAULT_MEMORY_MB) -> None:
        self.threads = threads or core_count()
        self.memory_mb = memory_mb

    def run(
        self,
        work: Callable[[Unit, Stop], Result],
        units: Iterable[Unit],
        stop: Stop | None = None,
        in_order: bool = True,
    ) -> Generator[Result, None, None]:
        """Yield `work(unit, stop)` for each unit. Closing the iterator ends the work.

        So that a cluster can do the same, `work`, units and results must pickle, and running a
        unit twice must do no harm.
        """
        yield from run_units(work, units, threads=self.threads, stop=stop, in_order=in_order)
