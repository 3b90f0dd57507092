"""Long solutions, built up from a short one a trick at a time.

Varying a long ending costs a whole main line for each try, and seldom gains. Here most tries are
turned down by a search or two, and one that passes keeps the only-moves found so far. Only the last
trick added has to bring a key.
"""

from dataclasses import replace
from itertools import islice

from tui_bridge.game import Position
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.deals import draw, pick_strain, with_a_trick_more
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.composer.order import FEWEST_CARDS, Order
from tui_bridge.study.goal import Goal, Judge, best_goal
from tui_bridge.study.grades import count_only_moves, find_key, measure
from tui_bridge.study.lines import main_line
from tui_bridge.support.stop import Stop

Solution = tuple[list[Position], Judge]
_TRIES_FOR_A_TRICK, _TRIES_FOR_THE_KEY = 150, 300
_LINES_TO_COMPARE = 4
_MOST_GAINED = 2
"""By a trick: an only-move for each of our hands."""


def grown(order: Order, dice: Dice, solver: Solver, stop: Stop | None) -> Solution | None:
    """An ending of the order's size, only-moves and grade."""
    solution = _core(order, dice, solver, stop)
    for steps_left in range(order.cards - FEWEST_CARDS, 0, -1):
        if not solution or _count(solution) + _MOST_GAINED * steps_left < order.only_moves:
            return None
        solution = _longer(solution, dice) if steps_left > 1 else _keyed(solution, order, dice)
    return solution


def _core(order: Order, dice: Dice, solver: Solver, stop: Stop | None) -> Solution | None:
    """A small ending in which we lose a trick at most."""
    small = replace(order, cards=FEWEST_CARDS, theme=None, mid_trick=False)
    strain, most_lost = pick_strain(order, dice), 1
    for _ in range(_TRIES_FOR_A_TRICK):
        start = draw(small, strain, dice)
        judge = Judge(best_goal(start, start.to_play, solver, stop), solver, stop)
        if judge.goal.target >= FEWEST_CARDS - most_lost and _has_one_way(start, judge):
            solution = list(main_line(start, judge)), judge
            if _count(solution) >= FEWEST_CARDS - most_lost:
                return solution
    return None


def _longer(solution: Solution, dice: Dice) -> Solution | None:
    """The best of a few with a trick more."""
    tries = (_try(solution, dice) for _ in range(_TRIES_FOR_A_TRICK))
    passed = (found for found in tries if found and _has_one_way(*found))
    lines = ((list(main_line(start, judge)), judge) for start, judge in passed)
    have, best = _count(solution), None
    for found in islice((line for line in lines if _count(line) >= have), _LINES_TO_COMPARE):
        best = max(best or found, found, key=_count)
        if _count(best) >= have + _MOST_GAINED:
            break
    return best


def _keyed(solution: Solution, order: Order, dice: Dice) -> Solution | None:
    for start, judge in filter(None, (_try(solution, dice) for _ in range(_TRIES_FOR_THE_KEY))):
        if find_key(start, judge, is_long=True) and _has_one_way(start, judge):
            found = list(main_line(start, judge)), judge
            if _count(found) >= order.only_moves and measure(*found).grade >= order.grade:
                return found
    return None


def _try(solution: Solution, dice: Dice) -> tuple[Position, Judge] | None:
    line, judge = solution
    start = with_a_trick_more(line[0], dice)
    goal = Goal(judge.goal.side, judge.goal.target + 1)
    return (start, Judge(goal, judge.solver, judge.stop)) if start else None


def _has_one_way(start: Position, judge: Judge) -> bool:
    """Whether just one choice meets the goal, and none does better."""
    working = (choice for choice in start.sequences() if judge.succeeds(start.play(choice[-1])))
    return len(list(islice(working, 2))) == 1 and not judge.secures(start, judge.goal.target + 1)


def _count(solution: Solution) -> int:
    return count_only_moves(*solution)
