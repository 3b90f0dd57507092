"""The catchers' card in a misère: one plan for both hands, over the discards that are left."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, reduce
from itertools import groupby
from math import comb, prod
from operator import or_

import numpy as np

from tui_bridge.game import Card, Hand, Position, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.planning.plans import (
    Case,
    Effort,
    OutOfEffort,
    Plan,
    best_plan,
    wins_every_case,
)
from tui_bridge.play.sample import Drawn
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

DISCARDS = 66
_AS_GOOD = 0.995
"""The share of the best chance that will do for a card that gives declarer more tricks."""
_LIKELY_DISCARDS = 8
_RARE, _ENDING = 0.002, 5
"""The share of the weight below which a discard is rare, and the tricks from which none is."""
_EFFORT, _EFFORT_TO_ADD = 1_000_000, 100_000


def catching_card(view: SeatView, drawn: Drawn, solver: Solver, stop: Stop) -> Card:
    """The catch comes first, and then the number of tricks."""
    cards = by_tricks_given(view, [equals[-1] for equals in view.sequences()], drawn, solver, stop)
    if view.is_forced or view.tricks_won:
        return cards[0]
    layouts = [view.position(row) for row in drawn.rows]
    after = {card: [layout.play(card) for layout in layouts] for card in cards}
    cases = {card: catchable(after[card], drawn.weights, solver, stop) for card in cards}

    @cache
    def caught(card: Card) -> int:
        plan = catchers_plan(after[card][0], cases[card], solver, stop)
        return _weight(cases[card]) - _weight(plan.lost)

    def is_beaten(card: Card, other: Card) -> bool:
        """No plan catches more than open cards do, which spares most of the planning."""
        enough = caught(card) / _AS_GOOD
        return _weight(cases[other]) > enough and caught(other) > enough

    return next(card for card in cards if not any(is_beaten(card, other) for other in cards))


def by_tricks_given(
    view: SeatView, cards: Sequence[Card], drawn: Drawn, solver: Solver, stop: Stop
) -> list[Card]:
    """First the one that gives declarer most with open cards, after the likely discards."""
    reach, shares = np.cumsum(drawn.weights), (np.arange(_LIKELY_DISCARDS) + 0.5) / _LIKELY_DISCARDS
    likely, times = np.unique(np.searchsorted(reach, shares * reach[-1]), return_counts=True)
    values = solver.sample_values(view.any_position(), drawn.rows[likely], cards, stop)
    tricks = dict(zip(cards, times @ values, strict=True))
    return sorted(cards, key=lambda card: (-tricks[card], card.rank))


def catchable(
    layouts: Sequence[Position], weights: Sequence[int], solver: Solver, stop: Stop
) -> list[Case]:
    """The layouts in which open cards give declarer a trick."""
    return [
        Case(number, layout.hands, 1, weight)
        for number, (layout, weight) in enumerate(zip(layouts, weights, strict=True))
        if solver.reaches(layout, 1, stop)
    ]


def catchers_plan(position: Position, cases: Sequence[Case], solver: Solver, stop: Stop) -> Plan:
    """The best plan to the end, for cases that have one goal and are won with open cards.

    There are thousands of ways to give up a few rare discards. So before the ending the plan is
    the best for the others, and then takes in as many of the rare ones as it can.
    """
    declarer, is_ending = position.objective.counted[0], position.tricks_left <= _ENDING
    catcher, depth = position.deal.after(declarer), 2 * position.tricks_left
    stands_for, rare = _merged(cases, declarer), _RARE * _weight(cases)
    common = [case for case in stands_for if is_ending or case.weight >= rare]
    try:
        effort = None if is_ending else Effort(_EFFORT)
        plan = best_plan(position, catcher, common, depth, solver, stop, effort)
    except OutOfEffort:
        common, plan = [], Plan((), True, False)

    def wins(some: list[Case]) -> bool:
        with suppress(OutOfEffort):
            effort = Effort(_EFFORT_TO_ADD)
            return wins_every_case(position, catcher, some, depth, solver, stop, effort)
        return False

    won = [case for case in common if case not in plan.lost]
    left_out = _not_added(won, [case for case in stands_for if case not in common], wins)
    lost = tuple(case for merged in (*plan.lost, *left_out) for case in stands_for[merged])
    return Plan(lost, plan.is_finished, plan.is_capped or _weight(left_out) > rare)


def _not_added(
    won: list[Case], others: list[Case], wins: Callable[[list[Case]], bool]
) -> list[Case]:
    """Add the others to a plan's cases, heaviest first, halving a batch that does not fit."""
    batches, left_out = [sorted(others, key=lambda case: -case.weight)], list[Case]()
    while batches and (batch := batches.pop()):
        if wins(won + batch):
            won = won + batch
        elif half := len(batch) // 2:
            batches += [batch[half:], batch[:half]]
        else:
            left_out += batch
    return left_out


def _merged(cases: Sequence[Case], declarer: Seat) -> dict[Case, list[Case]]:
    """One case for all that differ only in which cards of a sequence declarer holds.

    If those are equally likely, declarer's cards can tell nothing of the rest of the discard. The
    one with the lowest cards then stands for them, as it tells nothing either.
    """
    unseen = reduce(or_, (case.hands[declarer] for case in cases), Hand())
    runs = [
        Hand.of(card for _, card in run)
        for _, run in groupby(enumerate(sorted(unseen)), lambda pair: pair[1] - pair[0])
    ]
    groups = defaultdict(list)
    for case in sorted(cases, key=lambda case: case.hands[declarer].bits):
        groups[tuple(len(case.hands[declarer] & run) for run in runs)].append(case)
    for held, group in groups.items():
        is_whole = len(group) == prod(map(comb, map(len, runs), held))
        if not is_whole or len({case.weight for case in group}) > 1:
            return {case: [case] for case in cases}
    return {group[0]._replace(weight=_weight(group)): group for group in groups.values()}


def _weight(cases: Sequence[Case]) -> int:
    return sum(case.weight for case in cases)
