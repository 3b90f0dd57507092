"""The most tricks that the other two can force on a seat: its value as a misère's declarer."""

from dataclasses import replace

from tui_bridge.game import Card, Position, Seat, Strain
from tui_bridge.game.talon_leads import FACE_DOWN
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop


def guarantee(position: Position, seat: Seat, solver: Solver, stop: Stop | None = None) -> int:
    """With the tricks that it has already."""
    if position.is_over:
        return position.tricks_taken(seat)
    if not position.talon_card:
        return solver.tricks(_as_misere(position, seat), stop)
    most = position.tricks_taken(seat)
    while _can_force(position, seat, most + 1, solver, stop):
        most += 1
    return most


def guarantees(position: Position, solver: Solver, stop: Stop | None = None) -> dict[Seat, int]:
    return {seat: guarantee(position, seat, solver, stop) for seat in position.deal.seats}


def card_guarantees(
    position: Position, solver: Solver, stop: Stop | None = None
) -> dict[Card, int]:
    """For the seat to play, after each legal card."""
    values: dict[Card, int] = {}
    for equals in position.sequences():
        most = guarantee(position.play(equals[0]), position.to_play, solver, stop)
        values |= dict.fromkeys(equals, most)
    return values


def _can_force(
    position: Position, seat: Seat, tricks: int, solver: Solver, stop: Stop | None
) -> bool:
    """The talon's tricks are walked here, as the solver knows no forced lead."""
    if position.is_over:
        return position.tricks_taken(seat) >= tricks
    if not position.talon_card:
        return solver.reaches(_as_misere(position, seat), tricks, stop)
    later = (position.play(equals[0]) for equals in position.sequences())
    answers = (_can_force(after, seat, tricks, solver, stop) for after in later)
    return all(answers) if position.to_play is seat else any(answers)


def _as_misere(position: Position, seat: Seat) -> Position:
    return replace(position, strain=Strain.MISERE, declarer=seat, talon_leads=FACE_DOWN)
