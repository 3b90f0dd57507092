"""Working out the results that a publication asks for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Protocol

from tui_bridge.analysis.exhibit import Exhibit
from tui_bridge.analysis.tables.solving import solve_tables
from tui_bridge.compute.runner import Runner
from tui_bridge.game import Problem
from tui_bridge.game.problem import standing
from tui_bridge.solver import DEFAULT_MEMORY_MB, borrowed_solver
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop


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
) -> Iterator[Exhibit]:
    """The problems in order, with the results that `options` ask for where they can be had."""
    runner = Runner(threads, memory_mb)
    shown: Iterator[Exhibit] = map(Exhibit, problems)
    if options.best_move:
        shown = runner.run(partial(_with_values, memory_mb), shown, stop)
    return _with_tables(list(shown), runner, stop) if options.trick_table else shown


def _with_values(memory_mb: float, exhibit: Exhibit, stop: Stop) -> Exhibit:
    position = standing(exhibit.problem)
    if not position or position.is_over:
        return exhibit
    with borrowed_solver(memory_mb) as solver:
        return Exhibit(exhibit.problem, solver.card_values(position, stop))


def _with_tables(shown: list[Exhibit], runner: Runner, stop: Stop | None) -> Iterator[Exhibit]:
    deals = (exhibit.problem.deal for exhibit in shown if _is_complete(exhibit.problem))
    tables = solve_tables(deals, runner, stop)
    for exhibit in shown:
        table = next(tables) if _is_complete(exhibit.problem) else None
        yield Exhibit(exhibit.problem, exhibit.values, table)


def _is_complete(problem: Problem) -> bool:
    with suppress(BridgeError):
        problem.deal.check_complete()
        return True
    return False
