"""The line that takes the most tricks on average.

The average is the sum of the chances of each total. So every split is counted once for each total,
and the search for the likeliest success then finds the best average.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from tui_bridge.analysis.advice.suit.combination import Combination, Stage
from tui_bridge.analysis.advice.suit.lines import LineFinder, Step
from tui_bridge.analysis.advice.suit.outcomes import Outcomes
from tui_bridge.support.stop import Stop


class SuitAverage(NamedTuple):
    tricks: Fraction
    """With those already won."""
    line: list[Step]


def best_average(
    combination: Combination, played: str = "", stop: Stop | None = None
) -> SuitAverage:
    """After the cards `played`, as for `suit_chances`."""
    totals = max(map(len, combination.start[:2]))
    for combinations in _from_the_simplest(combination.for_totals(totals), played):
        searches = [Outcomes(layered, stop) for layered in combinations]
        stages = [layered.after(played).aiming_at(1) for layered in combinations]
        wins = [search.best(stage) for search, stage in zip(searches, stages, strict=True)]
        shares = set(map(_share, combinations, stages, wins))
        if len(shares) == 1:
            break
    line = LineFinder(searches[0], wins[0]).steps(stages[0]) if wins[0] else []
    return SuitAverage(shares.pop() * totals, line)


def _from_the_simplest(combination: Combination, played: str) -> Iterator[tuple[Combination, ...]]:
    """Pairs that bound the answer by blurring small cards, and last the combination itself."""
    if combination.after(played) == combination.start:
        yield from map(combination.blurred, range(len(combination.groups), 1, -1))
    yield (combination,)


def _share(combination: Combination, stage: Stage, won: int) -> Fraction:
    return Fraction(combination.weight(won), combination.weight(stage.splits))
