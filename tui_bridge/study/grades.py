"""The key of a problem, and how hard the problem is."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from tui_bridge.game import Position, Problem
from tui_bridge.study.goal import Choice, Judge
from tui_bridge.study.kinds import MEASURES_TAG
from tui_bridge.study.lines import graded_refutation
from tui_bridge.study.obvious import obvious_choices

GRADES = range(1, 6)
_LEAST_POINTS = (9, 13, 18, 24)
"""For the grades from 2 up."""
TOP_TIER = 11
"""The only-moves that put a problem in the top tier."""
_SURPRISE_POINTS = 4
_DEEPEST_COUNTED = 6
_LEADS_TO_CHOOSE_FROM = 3


@dataclass(frozen=True, slots=True)
class Measures:
    only_moves: int
    """Our turns on the main line at which one choice works and another fails."""
    surprises: int
    """Our turns on the main line at which every obvious play fails, and half of all or more."""
    depth: int
    """The last trick, counted from the key's, in which the opponents need an only-move to beat
    the most natural try."""

    @property
    def points(self) -> int:
        depth = min(self.depth, _DEEPEST_COUNTED)
        return self.only_moves + _SURPRISE_POINTS * self.surprises + depth

    @property
    def grade(self) -> int:
        return GRADES[bisect_right(_LEAST_POINTS, self.points)]

    def __str__(self) -> str:
        return f"only-moves {self.only_moves}, surprises {self.surprises}, depth {self.depth}"


def stated_only_moves(problem: Problem) -> int:
    """As its record says; 0 if it does not."""
    found = re.match(r"only-moves (\d{1,2})\b", problem.tag(MEASURES_TAG) or "")
    return int(found[1]) if found else 0


def is_top_tier(problem: Problem) -> bool:
    return stated_only_moves(problem) >= TOP_TIER


def find_key(position: Position, judge: Judge, is_long: bool = False) -> Choice | None:
    """The one choice that meets the goal, provided that the obvious plays fail.

    In a solution long enough for the top tier the order of play is the puzzle, and of the obvious
    plays only the most natural has to fail.
    """
    choices, obvious = position.sequences(), obvious_choices(position)[: 1 if is_long else None]
    if not obvious or len(choices) == len(obvious):
        return None
    if not position.trick and len(choices) < _LEADS_TO_CHOOSE_FROM:
        return None
    if any(judge.succeeds(position.play(choice[-1])) for choice in obvious):
        return None
    working = judge.working(position)
    return working[0] if len(working) == 1 else None


def measure(line: list[Position], judge: Judge) -> Measures:
    """The measures of a main line that starts at a key."""
    return Measures(
        only_moves=count_only_moves(line, judge),
        surprises=sum(is_surprise(position, judge) for position in decisions(line, judge)),
        depth=_refutation_depth(line[0], judge),
    )


def decisions(line: list[Position], judge: Judge) -> list[Position]:
    """Our turns at which some choice fails."""
    return [p for p in line if not p.is_over and judge.goal.is_our_turn(p) and judge.failing(p)]


def count_only_moves(line: list[Position], judge: Judge) -> int:
    return sum(len(judge.working(position)) == 1 for position in decisions(line, judge))


def is_surprise(position: Position, judge: Judge) -> bool:
    working, failing = judge.sorted_choices(position)
    obvious = obvious_choices(position) if len(working) <= len(failing) else []
    return bool(obvious) and all(choice in failing for choice in obvious)


def _refutation_depth(start: Position, judge: Judge) -> int:
    depth = 0
    for position in graded_refutation(start.play(obvious_choices(start)[0][-1]), judge):
        if judge.goal.outcome(position) is None and not judge.goal.is_our_turn(position):
            conceding, refuting = judge.sorted_choices(position)
            if conceding and len(refuting) == 1:
                depth = start.tricks_left - position.tricks_left + 1
    return depth
