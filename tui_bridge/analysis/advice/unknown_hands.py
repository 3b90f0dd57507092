"""A position for a problem that gives only declarer's and dummy's cards."""

from tui_bridge.analysis.advice.question import unseen_seats
from tui_bridge.analysis.stand_ins import with_stand_ins
from tui_bridge.game import Position, Problem


def position_to_advise(problem: Problem) -> Position:
    """Stand-ins serve only for the hands that the seat to play cannot see."""
    if not problem.deal.unknown:
        return problem.position()
    position = with_stand_ins(problem).position()
    return position if unseen_seats(position) == problem.deal.unknown else problem.position()
