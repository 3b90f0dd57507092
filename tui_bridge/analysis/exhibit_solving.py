"""Working out the results that a publication asks for."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

from tui_bridge.analysis.exhibit import Exhibit
from tui_bridge.analysis.line_notes import NotedLine
from tui_bridge.analysis.tables.solving import solve_tables
from tui_bridge.compute.runner import Runner
from tui_bridge.game import Position, Problem
from tui_bridge.game.problem import standing
from tui_bridge.solver import DEFAULT_MEMORY_MB, Solver, borrowed_solver
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop

LineFinder = Callable[[Position, Solver, Stop, Problem], NotedLine]


class Wanted(Protocol):
    """The part of `publish.Options` that needs solving."""

    @property
    def best_move(self) -> bool: ...
    @property
    def trick_table(self) -> bool: ...


def exhibits(
    problems: Iterable[Problem],
    options: Wanted,
    stop: Stop | None = None,
    threads: int | None = None,
    memory_mb: float = DEFAULT_MEMORY_MB,
    find_line: LineFinder | None = None,
) -> Iterator[Exhibit]:
    """The problems in order, with the results that `options` ask for where they can be had.

    With `find_line`, a best move comes with its line.
    """
    runner = Runner(threads, memory_mb)
    shown: Iterator[Exhibit] = map(Exhibit, problems)
    if options.best_move:
        shown = runner.run(partial(_with_values, memory_mb, find_line), shown, stop)
    return _with_tables(list(shown), runner, stop) if options.trick_table else shown


def _with_values(
    memory_mb: float, find_line: LineFinder | None, exhibit: Exhibit, stop: Stop
) -> Exhibit:
    position = standing(exhibit.problem)
    if not position or position.is_over or position.is_all_pass:
        return exhibit
    with borrowed_solver(memory_mb) as solver:
        values = solver.card_values(position, stop)
        line = find_line(position, solver, stop, exhibit.problem) if find_line else None
    return Exhibit(exhibit.problem, values, line=line)


def _with_tables(shown: list[Exhibit], runner: Runner, stop: Stop | None) -> Iterator[Exhibit]:
    deals = (exhibit.problem.deal for exhibit in shown if _is_complete(exhibit.problem))
    tables = solve_tables(deals, runner, stop)
    for exhibit in shown:
        table = next(tables) if _is_complete(exhibit.problem) else None
        yield replace(exhibit, table=table)


def _is_complete(problem: Problem) -> bool:
    with suppress(BridgeError):
        problem.deal.check_complete()
        return True
    return False
