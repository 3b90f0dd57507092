"""Each card that a side chose, against what could be known at the time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.analysis.advice.result import JudgedCard
from tui_bridge.game import Card, Problem, Seat
from tui_bridge.game.seat_view import SeatView, unseen_by
from tui_bridge.support.stop import Stop

_SECONDS_A_CARD = 2.0


def choices(problem: Problem, side: Seat) -> Iterator[tuple[SeatView, Card]]:
    """Where a seat had a choice, with the card that it chose. Declarer chooses for dummy."""
    position = problem.opening()
    for card in problem.play[: problem.played]:
        is_ours = position.objective.are_allies(side, position.to_play)
        unseen = unseen_by(position, side, problem.is_open_whist, problem.opens_late)
        if is_ours and position.to_play not in unseen:
            view = SeatView.of(position, problem)
            if not view.is_forced:
                yield view, card
        position = position.play(card)


def judged_cards(
    asked: Iterable[tuple[SeatView, Card, AdviceQuestion]], stop: Stop
) -> Iterator[JudgedCard]:
    # Imported late, so that the screen does not wait for numpy.
    from tui_bridge.analysis.advice.advise import final_advice

    for view, card, question in asked:
        yield JudgedCard(card, final_advice(view, replace(question, seconds=_SECONDS_A_CARD), stop))
