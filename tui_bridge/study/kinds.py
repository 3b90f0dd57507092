"""The kinds of problem, and what a composed one says of itself."""

from enum import StrEnum
from typing import Any

from tui_bridge.game import Problem

COMPOSED_TAG, MEASURES_TAG = "Composed", "Measures"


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
    objective, declarer, task = problem.objective, problem.declarer, problem.task
    defends = task and declarer and not objective.are_allies(task.side, declarer)
    if objective.avoids_tricks:
        return Kind.MISERE_CATCH if defends else Kind.MISERE_MAKE
    return Kind.DEFENCE if defends else Kind.DECLARER


def task_record(problem: Problem) -> dict[str, Any]:
    """The JSON keys that `compose` and `prove` share. The key is the next recorded card."""
    task = problem.task
    return {
        "id": task and task.id,
        "kind": kind_of(problem),
        "side": task and task.side,
        "target": task and task.target,
        "grade": task and task.grade,
        "themes": task.themes if task else (),
        "played": problem.played,
        "key": next(iter(problem.play[problem.played :]), None),
    }
