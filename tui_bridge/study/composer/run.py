"""Running the search on all cores. The problems and their order depend on the seed alone."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import count

from tui_bridge.game import Problem
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.order import Order
from tui_bridge.study.composer.search import search
from tui_bridge.study.workers import Workers
from tui_bridge.support.errors import LimitError
from tui_bridge.support.stop import Stop

_MOST_EMPTY_UNITS = 200


def compose(
    orders: Iterable[tuple[Order, int]],
    seed: int,
    *,
    threads: int | None = None,
    stop: Stop | None = None,
    known: Iterable[Problem] = (),
) -> Generator[Problem, None, None]:
    """So many problems of each order, no two alike and none like a `known` one."""
    seen = {problem.task.id for problem in known if problem.task}
    with Workers(threads, stop) as workers:
        for order, wanted in orders:
            order.check()
            units = ((order, f"{seed} {order} {number}") for number in count())
            with closing(workers.run(_search, units)) as finds:
                for _ in range(wanted):
                    yield _next_new(finds, seen)


def _search(unit: tuple[Order, str], solver: Solver, stop: Stop | None) -> Problem | None:
    return search(*unit, solver, stop)


def _next_new(finds: Iterator[Problem | None], seen: set[str]) -> Problem:
    for _ in range(_MOST_EMPTY_UNITS):
        problem = next(finds)
        if problem and problem.task and problem.task.id not in seen:
            seen.add(problem.task.id)
            return problem
    raise LimitError("compose.not_found")
