"""A claim against what open cards give."""

from typing import NamedTuple

from tui_bridge.game import Problem


class Claim(NamedTuple):
    tricks: int
    """Declarer's total as recorded."""
    best: int
    """Declarer's total with best play from where the record stops."""


def judged_claim(problem: Problem, counted_total: int) -> Claim | None:
    """`counted_total` is the solver's value after the last card. None if nothing was claimed.

    An ending's result may or may not count the tricks before it, and so is not judged.
    """
    deal = problem.deal
    is_unfinished = deal.size == deal.game.hand_size and len(problem.play) < len(deal.cards)
    if problem.result is None or not problem.declarer or not is_unfinished:
        return None
    return Claim(problem.result, problem.opening().tricks_for(problem.declarer, counted_total))
