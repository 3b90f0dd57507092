"""The kinds of problem, and what a composed one says of itself."""

from enum import StrEnum
from typing import Any

from tui_bridge.game import Position, Problem, Seat

COMPOSED_TAG, MEASURES_TAG, NUMBER_TAG = "Composed", "Measures", "Number"


class Kind(StrEnum):
    DECLARER = "declarer"
    DEFENCE = "defence"
    MISERE_MAKE = "misere-make"
    MISERE_CATCH = "misere-catch"

    @property
    def is_misere(self) -> bool:
        return self in (Kind.MISERE_MAKE, Kind.MISERE_CATCH)

    @property
    def is_defence(self) -> bool:
        return self in (Kind.DEFENCE, Kind.MISERE_CATCH)


def kind_of(problem: Problem) -> Kind:
    """With no task or no declarer, a problem counts as declarer's."""
    return kind_for(problem, problem.task.side if problem.task else None)


def kind_for(deal: Problem | Position, side: Seat | None) -> Kind:
    objective, declarer = deal.objective, deal.declarer
    defends = side and declarer and not objective.are_allies(side, declarer)
    if objective.avoids_tricks:
        return Kind.MISERE_CATCH if defends else Kind.MISERE_MAKE
    return Kind.DEFENCE if defends else Kind.DECLARER


def number_of(problem: Problem) -> int | None:
    """A composed problem's short number in its library."""
    text = problem.tag(COMPOSED_TAG) and problem.tag(NUMBER_TAG)
    return int(text) if text and text.isdecimal() and len(text) < 10 else None


def task_record(problem: Problem) -> dict[str, Any]:
    """The JSON keys that `compose` and `prove` share. The key is the next recorded card."""
    task = problem.task
    return {
        "id": task and task.id,
        "number": number_of(problem),
        "kind": kind_of(problem),
        "side": task and task.side,
        "target": task and task.target,
        "grade": task and task.grade,
        "themes": task.themes if task else (),
        "played": problem.played,
        "key": next(iter(problem.play[problem.played :]), None),
    }
