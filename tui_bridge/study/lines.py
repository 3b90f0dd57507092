"""The opponents' most testing play, the main line of a solution, and refutations.

What a composed problem stores is proved again on every machine. So it rests on the obvious plays
alone, and not on the card model or the weights that the best line goes by.
"""

from collections.abc import Iterator

from tui_bridge.game import Card, Position, Problem
from tui_bridge.study.best_line import Guide
from tui_bridge.study.goal import Choice, Judge
from tui_bridge.study.obvious import natural_card

# How many of the opponents' later choices are weighed while looking for our next decision.
_FORESIGHT = 1


def testing_card(position: Position, judge: Judge) -> Card:
    """Of the opponents' best cards, the one that leaves us the most ways to go wrong."""
    best = _best_for_opponents(position, judge)
    if len(best) > 1 and judge.succeeds(position):
        traps = [_ways_to_go_wrong(position.play(c[-1]), judge, _FORESIGHT) for c in best]
        best = [choice for choice, count in zip(best, traps, strict=True) if count == max(traps)]
    return natural_card(position, best)


def main_line(position: Position, judge: Judge) -> Iterator[Position]:
    """Each position of the solution, from the given one to the end of the deal."""
    yield position
    while not position.is_over:
        if judge.goal.is_our_turn(position):
            card = natural_card(position, judge.working(position))
        else:
            card = testing_card(position, judge)
        position = position.play(card)
        yield position


def refutation(
    position: Position, judge: Judge, problem: Problem | None = None
) -> Iterator[Position]:
    """Each position of the best line from a lost one, until the goal is out of reach."""
    guide = Guide.of(position, judge.solver, judge.stop, problem, loser=judge.goal.side)
    yield position
    while judge.goal.outcome(position) is None:
        position = position.play(guide.card(position))
        yield position


def graded_refutation(position: Position, judge: Judge) -> Iterator[Position]:
    """The same by the obvious plays alone, which is what a problem's depth is measured on.

    The opponents keep the goal out of reach in the most natural way. Our side, for whom no card
    works, takes the most natural of those that lose least.
    """
    yield position
    while judge.goal.outcome(position) is None:
        if judge.goal.is_our_turn(position):
            choices = _losing_least(position, judge)
        else:
            choices = judge.failing(position)
        position = position.play(natural_card(position, choices))
        yield position


def _one_more(position: Position) -> int:
    """What one trick better for us adds to a target."""
    return -1 if position.objective.avoids_tricks else 1


def _best_for_opponents(position: Position, judge: Judge) -> list[Choice]:
    choices = position.sequences()
    if len(choices) == 1:
        return choices
    better = judge.result(position) + _one_more(position)
    return [choice for choice in choices if not judge.secures(position.play(choice[-1]), better)]


def _losing_least(position: Position, judge: Judge) -> list[Choice]:
    choices = position.sequences()
    if len(choices) == 1:
        return choices
    result = judge.result(position)
    return [choice for choice in choices if judge.secures(position.play(choice[-1]), result)]


def _ways_to_go_wrong(position: Position, judge: Judge, foresight: int) -> int:
    """The failing choices at our next turn that offers a choice."""
    while judge.goal.outcome(position) is None:
        choices = position.sequences()
        if len(choices) == 1:
            position = position.play(choices[0][-1])
        elif judge.goal.is_our_turn(position):
            return len(judge.failing(position))
        elif foresight:
            best = _best_for_opponents(position, judge)
            return max(_ways_to_go_wrong(position.play(c[-1]), judge, foresight - 1) for c in best)
        else:
            break
    return 0
