"""The recorded play, judged on what each player could see: an error, or bad luck?"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from tui_bridge.game import SEATS, Card, Problem, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.play.computer import Computer


class Verdict(StrEnum):
    SOUND = "sound"
    ERROR = "error"
    """It cost a trick, and its player could have known better."""
    BAD_LUCK = "bad_luck"
    """It cost a trick, but was right on what its player knew."""
    LUCKY = "lucky"
    """It was against the odds, and cost nothing as the cards lay."""


@dataclass(frozen=True, slots=True)
class UnseenCard:
    number: int
    """Its place in the play, from 0."""
    seat: Seat
    player: Seat
    """Who chose it: declarer, for dummy."""
    card: Card
    cost: int
    """The tricks that it lost with all hands open."""
    choice: Card
    """The computer's card, on what the player could see."""
    blame: float
    """The expected tricks that the card gives up against the choice."""
    error: float
    """The blame's 95% sampling error."""

    @property
    def verdict(self) -> Verdict:
        if self.blame > self.error:
            return Verdict.ERROR if self.cost else Verdict.LUCKY
        return Verdict.BAD_LUCK if self.cost else Verdict.SOUND


def review_unseen(
    problem: Problem,
    computer: "Computer",
    stop: Stop,
    seats: Collection[Seat] = SEATS,
    first: int = 0,
) -> Iterator[UnseenCard]:
    """Each recorded card from the hands of `seats`, starting at number `first`."""
    # Imported late, so that a screen that shows verdicts does not wait for numpy.
    from tui_bridge.analysis.review import review
    from tui_bridge.play.computer import usual_layouts
    from tui_bridge.solver.solver import borrowed_solver

    position = problem.opening().play_all(problem.play[:first])
    for number, card in enumerate(problem.play[first:], first):
        if position.to_play in seats:
            view = SeatView.of(position, problem)
            choice, blame, error = computer.judge(view, card, stop)
            if blame and view.loose_cards:
                # Layouts that all agree still leave room for a rare one: the rule of three.
                error = max(error, 3 / (computer.layouts or usual_layouts(view)))
            with borrowed_solver(computer.memory_mb) as solver:
                (seen,) = review(position, [card], solver, stop)
            yield UnseenCard(number, seen.seat, view.seat, card, seen.cost, choice, blame, error)
        position = position.play(card)
