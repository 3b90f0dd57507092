"""The layouts that a problem asks about."""

from tui_bridge.analysis.expectation import declarer_of
from tui_bridge.analysis.hidden import Layouts, hidden_seats
from tui_bridge.game import Hand, Position, Problem, Seat
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import AmbiguousError, IllegalError

Pair = tuple[Seat, Seat]


def layouts_of(
    problem: Problem, seats: Pair | None = None, pinned: Hand | None = None, legal_only: bool = True
) -> Layouts:
    """The hidden hands need not be given, if they hold the rest of the pack, less a discard."""
    if problem.needs_discard and not problem.discard:
        raise AmbiguousError("layouts.needs_discard")
    position, unknown = SeatView.as_recorded(problem).any_position(), problem.deal.unknown
    pairs = hidden_pairs(position)
    seats = seats or next((pair for pair in pairs if pair == unknown), pairs[0])
    if seats not in pairs:
        raise IllegalError("layouts.not_a_side", first=seats[0], second=seats[1])
    if unknown and (pinned or unknown != seats):
        raise AmbiguousError("game.unknown_hand", seat=unknown[0])
    return Layouts.of(position, seats, pinned or Hand(), legal_only)


def hidden_pairs(position: Position) -> list[Pair]:
    """The defenders, and then the other side if that is two players."""
    defenders = hidden_seats(position)
    others = [seat for seat in position.deal.seats if seat not in defenders]
    return [defenders, (others[0], others[1])] if len(others) == 2 else [defenders]


def stakes_of(problem: Problem, position: Position) -> Stakes:
    vulnerable = problem.vulnerable and problem.vulnerable.includes(declarer_of(position))
    return Stakes(problem.game, bool(vulnerable))
