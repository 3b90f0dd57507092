"""The chance and the best line for each number of tricks in a suit."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from tui_bridge.analysis.advice.suit.combination import NO_CARD, Combination, Move, Stage
from tui_bridge.analysis.advice.suit.lines import LineFinder, Step
from tui_bridge.analysis.advice.suit.outcomes import Outcomes
from tui_bridge.support.stop import Stop


class SuitChance(NamedTuple):
    tricks: int
    """At least so many, with those already won."""
    chance: Fraction
    line: list[Step]
    cards: dict[Move, Fraction]
    """When the play stands at our third-hand card: the chance with each."""


def suit_chances(
    combination: Combination, played: str = "", stop: Stop | None = None
) -> Iterator[SuitChance]:
    """Every total from the highest down, after the cards `played` (see `Combination.after`)."""
    stage, plain = combination.after(played), Outcomes(combination, stop)

    @cache
    def bounds(groups: int) -> list[Outcomes]:
        return [Outcomes(blurred, stop) for blurred in combination.blurred(groups)]

    def search_for(total: int) -> tuple[Outcomes, Stage]:
        # Spot cards are told apart only where they matter: not if the chance is the same with
        # the defenders' small cards all above ours and all below.
        for groups in range(len(combination.groups), 1, -1) if stage == combination.start else ():
            starts = [(o, o.combination.start.aiming_at(total)) for o in bounds(groups)]
            if len({_chance(*start) for start in starts}) == 1:
                return starts[0]
        return plain, stage.aiming_at(total)

    for total in range(max(map(len, combination.start[:2])), 0, -1):
        outcomes, aimed = search_for(total)
        won = outcomes.best(aimed)
        line = LineFinder(outcomes, won).steps(aimed) if won else []
        yield SuitChance(total, _chance(outcomes, aimed), line, _third_hand(outcomes, aimed))


def _chance(outcomes: Outcomes, stage: Stage) -> Fraction:
    weight = outcomes.combination.weight
    return Fraction(weight(outcomes.best(stage)), weight(stage.splits))


def _third_hand(outcomes: Outcomes, stage: Stage) -> dict[Move, Fraction]:
    moves = outcomes.combination.moves(stage) if len(stage.trick) == 2 else ()
    return {
        move: _chance(outcomes, outcomes.combination.play(stage, move))
        for move in reversed(list(moves))
        if move.rank != NO_CARD
    }
