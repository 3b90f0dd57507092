"""The solver's part in a script: `tricks`, `dds` and `par`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tui_bridge.dealing import Conditions, Mix
from tui_bridge.game import Deal, Position, Seat, Strain
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop


def with_solver(conditions: Conditions, memory_mb: float) -> Conditions:
    if not conditions.script:
        return conditions
    solve = partial(_declarers_tricks, memory_mb)
    return replace(conditions, script=replace(conditions.script, double_dummy=solve))


def mix_with_solver(mix: Mix, memory_mb: float) -> Mix:
    return Mix(tuple((with_solver(part, memory_mb), share) for part, share in mix.parts))


def _declarers_tricks(
    memory_mb: float, deal: Deal, strain: Strain, declarers: Sequence[Seat], stop: Stop
) -> list[int]:
    openings = {seat: Position.start(deal, strain, seat.left, seat) for seat in declarers}
    with borrowed_solver(memory_mb) as solver:
        solver.clear()
        return [at.tricks_for(seat, solver.tricks(at, stop)) for seat, at in openings.items()]
