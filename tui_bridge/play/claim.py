"""Whether a claim holds. A verdict from the real cards alone would tell where they lie."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from tui_bridge.game import Position, Problem, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import every_layout, layout_count, shuffled_layouts
from tui_bridge.play.planning.plans import Case, Effort, OutOfEffort, tricks_gained, wins_every_case
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

_MOST_LAYOUTS = 256
_PLANNING_EFFORT = 5_000_000


class Ruling(NamedTuple):
    holds: bool
    layouts: int
    """How many it had to hold in, the real one among them."""
    is_every_layout: bool
    winners: tuple[Seat, ...] = ()
    """If it holds, who is given each of the tricks left."""


def rule_on_claim(
    position: Position, tricks: int, solver: Solver, stop: Stop, problem: Problem | None = None
) -> Ruling:
    """The side to play claims to end with so many tricks in all; in a misère, with no more."""
    view = SeatView.of(position, problem)
    # The share of the other side's share is one's own, so this turns tricks either way.
    counted = view.tricks_for(view.seat, tricks)
    is_every_layout = layout_count(view) <= _MOST_LAYOUTS and len(view.unseen_seats) <= 2
    if is_every_layout:
        layouts = [view.position(row) for rows in every_layout(view) for row in rows]
    else:
        rows = shuffled_layouts(view, _MOST_LAYOUTS - 1, np.random.default_rng(0))
        layouts = [*map(view.position, rows), position]

    def holds_in(layout: Position) -> bool:
        if view.wants_more(view.seat):
            return solver.reaches(layout, counted, stop)
        return not solver.reaches(layout, counted + 1, stop)

    holds = all(map(holds_in, layouts)) and not _needs_a_guess(view, layouts, counted, solver, stop)
    winners = _winners(position, tricks, solver, stop) if holds else ()
    return Ruling(holds, len(layouts), is_every_layout, winners)


def _winners(position: Position, tricks: int, solver: Solver, stop: Stop) -> tuple[Seat, ...]:
    """Two whisters write each for their own tricks, so those go as they do with best play."""
    seat, objective = position.to_play, position.objective
    end = position.play_all(solver.best_line(position, stop)) if position.deal.absent else position
    likely = [trick.winner for trick in end.tricks[len(position.tricks) :]]

    def shared(side: tuple[Seat, ...], count: int) -> list[Seat]:
        return ([winner for winner in likely if winner in side] + [side[0]] * count)[:count]

    ours = tricks - position.tricks_taken(seat)
    theirs = shared(objective.opponents_of(seat), position.tricks_left - ours)
    return *shared(objective.side_of(seat), ours), *theirs


def _needs_a_guess(
    view: SeatView, layouts: list[Position], counted: int, solver: Solver, stop: Stop
) -> bool:
    """Whether it is proved that no one plan of declarer's, or the catchers', serves in them all."""
    if view.can_plan:
        goal = tricks_gained(view, view.seat, counted, view.deal.size)
        cases = [Case(n, layout.hands, goal, 1) for n, layout in enumerate(layouts)]
        depth, effort = 2 * view.tricks_left, Effort(_PLANNING_EFFORT)
        with suppress(OutOfEffort):
            return not wins_every_case(layouts[0], view.seat, cases, depth, solver, stop, effort)
    return False
