"""A course: the library's problems as short lessons, and which of them to set next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tui_bridge.game import Problem
from tui_bridge.study.progress import Result, Standing
from tui_bridge.study.themes import THEMES

_STAGE_OF_GRADE = {1: 1, 2: 1, 3: 2}
_LAST_STAGE, _PROBLEMS_IN_A_LESSON = 3, 4
_FIRST_PAUSE, _MOST_DOUBLINGS = 3, 3


class Lesson(NamedTuple):
    stage: int
    theme: str
    problems: tuple[Problem, ...]


def lessons(problems: Iterable[Problem]) -> list[Lesson]:
    """Each stage goes through every theme, from the plainest, with its easiest problems.

    A problem teaches its most striking theme, so that the others in it have come before.
    """
    shelves: defaultdict[tuple[int, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        if (task := problem.task) and task.grade and task.themes:
            stage = _STAGE_OF_GRADE.get(task.grade, _LAST_STAGE)
            shelves[stage, min(task.themes, key=_plainness)].append(problem)
    course = [
        Lesson(stage, theme, tuple(sorted(shelf, key=_difficulty)[:_PROBLEMS_IN_A_LESSON]))
        for (stage, theme), shelf in shelves.items()
    ]
    return sorted(course, key=_place)


def next_place(ids: Sequence[str], standings: Mapping[str, Standing], start: int) -> int | None:
    """Of the problem to set: one that is due again, or else the first new one from `start` on.

    With nothing new left, the pauses are cut short. None once all are solved without help.
    """
    places = [(start + step) % len(ids) for step in range(len(ids))]
    owed = [n for n in places if ids[n] in standings and comes_back(standings[ids[n]])]
    owed.sort(key=lambda place: -standings[ids[place]].tried_since)
    due = [place for place in owed if _is_due(standings[ids[place]])]
    new = [place for place in places if ids[place] not in standings]
    return next(iter(due or new or owed), None)


def comes_back(standing: Standing) -> bool:
    return standing.result is not Result.SOLVED


def _is_due(standing: Standing) -> bool:
    """The pause grows with each try, so that one hard problem does not take over the course."""
    return standing.tried_since >= _FIRST_PAUSE << min(standing.attempts - 1, _MOST_DOUBLINGS)


def _plainness(theme: str) -> int:
    """`THEMES` has the most striking first. One that it lacks is taught last."""
    return THEMES.index(theme) if theme in THEMES else -1


def _difficulty(problem: Problem) -> tuple[int, int]:
    return (problem.task and problem.task.grade) or 0, problem.deal.size


def _place(lesson: Lesson) -> tuple[int, bool, int, str]:
    """In a stage, a theme that only full deals show waits for those that endings can."""
    is_long = all(problem.deal.size == problem.game.hand_size for problem in lesson.problems)
    return lesson.stage, is_long, -_plainness(lesson.theme), lesson.theme
