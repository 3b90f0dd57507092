"""The tables of problems: tricks are for the cards left, and par for the deal before any play."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import tee

from tui_bridge.analysis.tables.solving import solve_tables
from tui_bridge.analysis.tables.trick_table import TrickTable, all_cells, deals_to_solve
from tui_bridge.compute.runner import Runner
from tui_bridge.game import Deal, Problem
from tui_bridge.game.par import Par
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop


@dataclass(frozen=True)
class ProblemTables:
    left: TrickTable
    """On the cards left. Those of an open trick count as still held."""
    whole: TrickTable | None
    """Before any play, if that was needed."""
    par: Par | None


def problem_tables(
    problems: Iterable[Problem],
    runner: Runner | None = None,
    stop: Stop | None = None,
    always_whole: bool = False,
) -> Generator[ProblemTables | Message, None, None]:
    """For each problem in order, its tables or why it has none."""
    plans, ahead = tee((problem, _deals(problem, always_whole)) for problem in problems)
    lists = (deals for _, deals in ahead if not isinstance(deals, Message))
    to_solve = (deal for deals in lists for deal in deals if deal.size)
    with closing(solve_tables(to_solve, runner, stop)) as solved:
        for problem, deals in plans:
            if isinstance(deals, Message):
                yield deals
                continue
            tables = {deal: next(solved) if deal.size else _played_out(deal) for deal in deals}
            whole = tables.get(problem.deal)
            par = whole.par(problem.dealer, problem.vulnerable) if whole else None
            yield ProblemTables(tables[deals[0]], whole, par)


def _deals(problem: Problem, always_whole: bool) -> list[Deal] | Message:
    try:
        return deals_to_solve(problem, always_whole)
    except BridgeError as error:
        return error.message


def _played_out(deal: Deal) -> TrickTable:
    return TrickTable(deal, dict.fromkeys(all_cells(deal), 0))
