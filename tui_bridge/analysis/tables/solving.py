"""Solving trick tables."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import islice

from tui_bridge.analysis.tables.crew import Crew
from tui_bridge.analysis.tables.strain_tricks import StrainUnit, strain_tricks, strain_units
from tui_bridge.analysis.tables.trick_table import Cell, TrickTable
from tui_bridge.compute.runner import Runner
from tui_bridge.game import Deal
from tui_bridge.support.stop import Stop


def solve_table(deal: Deal, runner: Runner | None = None, stop: Stop | None = None) -> TrickTable:
    """The whole table of one deal."""
    [table] = solve_tables([deal], runner, stop)
    return table


def solve_tables(
    deals: Iterable[Deal], runner: Runner | None = None, stop: Stop | None = None
) -> Generator[TrickTable, None, None]:
    """The tables in order. No thread waits for a deal to end before it starts on the next."""
    runner = runner or Runner()
    started: deque[tuple[Deal, int]] = deque()  # with the count of its units

    def units() -> Iterator[StrainUnit]:
        for deal in deals:
            deal.check_complete()
            strains = strain_units(deal, runner.memory_mb)
            started.append((deal, len(strains)))
            yield from strains

    with closing(_solved(units(), runner, stop, in_order=True)) as results:
        for cells in results:
            deal, size = started.popleft()
            for solved in islice(results, size - 1):
                cells = cells | solved
            yield TrickTable(deal, cells)


def fill_table(
    deal: Deal, runner: Runner | None = None, stop: Stop | None = None
) -> Generator[TrickTable, None, None]:
    """The table each time that more of it is known."""
    runner = runner or Runner()
    deal.check_complete()
    cells: dict[Cell, int] = {}
    units = strain_units(deal, runner.memory_mb)
    with closing(_solved(units, runner, stop, in_order=False)) as results:
        for solved in results:
            cells = cells | solved
            yield TrickTable(deal, cells)


def _solved(
    units: Iterable[StrainUnit], runner: Runner, stop: Stop | None, in_order: bool
) -> Generator[dict[Cell, int], None, None]:
    if runner.threads == 1 or not runner.shares_memory:
        yield from runner.run(strain_tricks, units, stop, in_order)
        return
    crew = Crew(runner.threads, runner.memory_mb)
    with closing(runner.run(crew.work, crew.tasks(units), stop, in_order)) as results:
        yield from filter(None, results)
