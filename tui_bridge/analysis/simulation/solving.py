"""Dealing and solving the boards of a simulation."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice

from tui_bridge.analysis.simulation.bid_deals import bid_deals
from tui_bridge.analysis.simulation.comparison import Comparison, Tally
from tui_bridge.analysis.simulation.question import Option, SimulationQuestion, opening
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import deal_boards
from tui_bridge.game import Deal, Position
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop, Stopped

_REPORT_SECONDS = 0.1


def simulate(
    question: SimulationQuestion,
    boards: int,
    seed: int | None = None,
    runner: Runner | None = None,
    stop: Stop | None = None,
) -> Generator[Comparison, None, None]:
    """Ever fuller comparisons. At a stop the last one holds every board counted so far.

    Boards are counted in the order dealt: the quick ones first would bias a run that is cut short.
    """
    runner, tally = runner or Runner(), Tally(question)
    deals = _deals(question, boards, seed, stop)
    work = partial(board_results, question.options, runner.memory_mb)
    first_at = reported_at = 0.0

    def so_far() -> Comparison:
        # The first board waits for the kernels, so the pace is taken from there on.
        pace = (time.monotonic() - first_at) / max(tally.boards - 1, 1)
        left = pace * (boards - tally.boards) if runner.threads < tally.boards < boards else None
        return Comparison(question, tally.boards, boards, left, tally.outcomes())

    try:
        with closing(runner.run(work, deals, stop)) as results:
            for tricks, chosen in results:
                tally.add(tricks, chosen)
                first_at = first_at or time.monotonic()
                if tally.boards == boards or time.monotonic() - reported_at > _REPORT_SECONDS:
                    reported_at = time.monotonic()
                    yield so_far()
    except Stopped:
        if tally.boards:
            yield so_far()
        raise


def _deals(
    question: SimulationQuestion, boards: int, seed: int | None, stop: Stop | None
) -> Iterator[Deal]:
    if question.auction:
        return islice(bid_deals(question, seed, stop or Stop()), boards)
    return (board.deal for board in deal_boards(question.mix, boards, seed=seed, stop=stop))


def board_results(
    options: tuple[Option, ...], memory_mb: float, deal: Deal, stop: Stop
) -> tuple[tuple[int, ...], list[int]]:
    """The work unit: one board's tricks in each option, and which of its choices is played."""
    chosen = [option.choice_on(deal) for option in options]
    played = tuple(option.choices[n] for option, n in zip(options, chosen, strict=True))
    return _declarers_tricks(played, memory_mb, deal, stop), chosen


def _declarers_tricks(
    options: tuple[Option, ...], memory_mb: float, deal: Deal, stop: Stop
) -> tuple[int, ...]:
    positions = [opening(deal, option).play_all(option.leads[:1]) for option in options]
    counted: dict[tuple[object, ...], int] = {}
    with borrowed_solver(memory_mb) as solver:
        solver.clear()
        # By strain, as the solver keeps its proofs only while that stays the same.
        for position in sorted(positions, key=lambda position: position.strain):
            if _key(position) not in counted:
                counted[_key(position)] = solver.tricks(position, stop)
    return tuple(
        position.tricks_for(option.declarer, counted[_key(position)])
        for position, option in zip(positions, options, strict=True)
    )


def _key(position: Position) -> tuple[object, ...]:
    return position.strain, position.to_play, position.trick
