"""Advice on the card to play: first with open cards, then by plans of growing depth."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from tui_bridge.analysis.advice.portraits import portraits
from tui_bridge.analysis.advice.question import AdviceQuestion, turned_for_misere
from tui_bridge.analysis.advice.result import WATCHED_TRICKS, Advice, Portrait, Sample, Verdict
from tui_bridge.analysis.reading import basis_used
from tui_bridge.compute.threads import run_units
from tui_bridge.game import Card, Position, Seat
from tui_bridge.game.position import PlayState
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.habit import options
from tui_bridge.play.planning import plans
from tui_bridge.play.planning.catching import DISCARDS, by_tricks_given, catchers_plan
from tui_bridge.play.planning.plans import Case, tricks_gained
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.play.sample import draw_layouts, weighed_layouts
from tui_bridge.solver.solver import Solver, borrowed_solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

_LAYOUTS_BY_CARDS = {24: 1024, 36: 256, 44: 128, 52: 64}
"""As many as leave time for some depth."""
_PORTRAIT_LAYOUTS = 256
"""Reading a layout costs far less than solving it, so the hands are described from more."""


class _TimeIsUp(Exception):
    pass


class _Deadline(Stop):
    """A stop that also ends the wait for work units when the time is up."""

    def __init__(self, stop: Stop, seconds: float | None) -> None:
        super().__init__()
        self._stop, self._seconds, self._start = stop, seconds, time.monotonic()

    def check(self) -> None:
        self._stop.check()
        if self._seconds is not None and not time.monotonic() - self._start < self._seconds:
            raise _TimeIsUp


def advise(view: SeatView, question: AdviceQuestion, stop: Stop | None = None) -> Iterator[Advice]:
    """Advice for the seat to play, once for each depth. Depth 1 is finished whatever the time."""
    stop = stop or Stop()
    if view.is_over:
        raise IllegalError("advice.play_is_over")
    if question.target is not None and not 0 <= question.target <= view.deal.size:
        raise IllegalError("advice.bad_target", most=view.deal.size)
    # Compiling does not count against the time.
    plans.load(stop)
    with borrowed_solver(question.memory_mb) as solver:
        solver.native_probe(view.any_position(), stop)
    natural = _natural_cards(view, question, stop)
    deadline = _Deadline(stop, question.seconds)
    advice = _with_open_cards(view, question, stop)
    advice = replace(advice, portraits=_portraits(view, question, stop), natural=natural)
    yield advice
    if advice.is_planned and not advice.is_finished:
        with suppress(_TimeIsUp):
            yield from _deepen(advice, deadline)


def final_advice(view: SeatView, question: AdviceQuestion, stop: Stop | None = None) -> Advice:
    *_, advice = advise(view, question, stop)
    return advice


def draw_sample(view: SeatView, question: AdviceQuestion, stop: Stop) -> Sample:
    rows, weights, is_whole = draw_layouts(
        view, _size(view, question), question.seed, stop, question.conditions, question.reads
    )
    return Sample(tuple(map(view.position, rows.tolist())), tuple(weights), is_whole)


def _size(view: SeatView, question: AdviceQuestion) -> int:
    cards = view.tricks_left * view.game.players
    return question.layouts or next(n for most, n in _LAYOUTS_BY_CARDS.items() if cards <= most)


def _portraits(view: SeatView, question: AdviceQuestion, stop: Stop) -> dict[Seat, Portrait]:
    is_read = basis_used(view, question.reads) is not Basis.RANDOM
    size = _PORTRAIT_LAYOUTS if is_read else _size(view, question)
    chance = np.random.default_rng(question.seed)
    return portraits(view, weighed_layouts(view, size, chance, stop, question.conditions, is_read))


def _natural_cards(view: SeatView, question: AdviceQuestion, stop: Stop) -> tuple[Card, ...]:
    if view.is_catching:
        drawn = draw_layouts(view, DISCARDS, 0, stop, question.conditions, question.reads)
        cards = [equals[-1] for equals in view.sequences()]
        with borrowed_solver(question.memory_mb) as solver:
            return tuple(by_tricks_given(view, cards, drawn, solver, stop))
    if not basis_of(view).is_fitted_on_experts:
        return ()
    return tuple(option.card for option in options(view, stop, question.reads))


def goal_of(state: PlayState, target: int) -> int:
    return int(turned_for_misere(state, target))


def is_won(position: Position, seat: Seat, goal: int, solver: Solver, stop: Stop) -> bool:
    """Whether, with open cards, so many of the deal's tricks go a seat's way."""
    if position.wants_more(seat):
        return solver.reaches(position, goal, stop)
    return not solver.reaches(position, position.deal.size - goal + 1, stop)


def _with_open_cards(view: SeatView, question: AdviceQuestion, stop: Stop) -> Advice:
    sample, sequences = draw_sample(view, question, stop), view.sequences()
    work = partial(_open_results, question, [sequence[0] for sequence in sequences])
    rows = run_units(work, sample.positions, threads=question.threads, stop=stop)
    advice, verdicts = Advice(view, question, sample, 1, {}), dict[Card, Verdict]()
    for sequence, results in zip(sequences, zip(*rows, strict=True), strict=True):
        is_finished = advice.is_planned and (view.tricks_left == 1 or view.sees_all_next)
        verdicts |= dict.fromkeys(sequence, Verdict(results, results, is_finished))
    return replace(advice, verdicts=verdicts)


def _open_results(
    question: AdviceQuestion, cards: list[Card], layout: Position, stop: Stop
) -> list[int]:
    seat = layout.to_play
    with borrowed_solver(question.memory_mb) as solver:
        if question.target is None:
            values = solver.card_values(layout, stop)
            return [tricks_gained(layout, seat, values[card], layout.deal.size) for card in cards]
        goal = goal_of(layout, question.target)
        return [int(is_won(layout.play(card), seat, goal, solver, stop)) for card in cards]


def _deepen(advice: Advice, stop: Stop) -> Iterator[Advice]:
    """Each card at each depth is a unit of its own, so no thread waits for a depth to end."""
    view, question = advice.view, advice.question
    sequences, verdicts = view.sequences(), dict(advice.verdicts)
    deepest = min(question.depth or 2 * view.tricks_left, 2 * view.tricks_left)
    # A catch is soon planned to the end, and until then a guess can always be put off.
    depths = [deepest] if _is_whole_catch(advice, deepest) else range(2, deepest + 1)
    units = list(product(depths, sequences))

    def work(unit: tuple[int, tuple[Card, ...]], halt: Stop) -> Verdict:
        depth, (card, *_) = unit
        known = verdicts[card]
        return known if known.is_finished else _plan_after(advice, card, depth, halt)

    results = run_units(work, units, threads=question.threads, stop=stop)
    for verdict, (depth, sequence) in zip(results, units, strict=True):
        if not verdicts[sequence[0]].is_finished:
            verdicts |= dict.fromkeys(sequence, verdict)
        if sequence == sequences[-1]:
            deeper = replace(advice, depth=depth, verdicts=dict(verdicts))
            yield deeper
            if deeper.is_finished:
                return


def _is_whole_catch(advice: Advice, depth: int) -> bool:
    view = advice.view
    return view.is_catching and advice.question.target is not None and depth == 2 * view.tricks_left


def _plan_after(advice: Advice, card: Card, depth: int, stop: Stop) -> Verdict:
    open_cards = advice.verdicts[card].open_cards
    cases = [
        Case(index, layout.hands, goal, advice.sample.weights[index])
        for index, layout in enumerate(advice.sample.positions)
        for goal in _goals(advice, open_cards[index])
    ]
    with borrowed_solver(advice.question.memory_mb) as solver:
        after, seat = advice.sample.positions[0].play(card), advice.view.to_play
        if _is_whole_catch(advice, depth):
            plan = catchers_plan(after, cases, solver, stop)
        else:
            plan = plans.best_plan(after, seat, cases, depth - 1, solver, stop)
            if plan.is_finished and advice.sample.is_whole:
                plan = plans.proved_best(plan, after, seat, cases, solver, stop)
    planned = list(open_cards)
    for case in plan.lost:
        planned[case.layout] -= 1
    return Verdict(tuple(planned), open_cards, plan.is_finished, plan.is_capped)


def _goals(advice: Advice, open_result: int) -> range:
    """What a plan might reach in a layout. A mean is a sum of chances, one for each total."""
    view, target = advice.view, advice.question.target
    if target is not None:
        return range(goal_of(view, target), goal_of(view, target) + open_result)
    sure = tricks_gained(view, view.to_play, view.tricks_won, len(view.tricks))
    if not advice.sample.is_whole:
        sure = max(sure, open_result - WATCHED_TRICKS)
    return range(sure + 1, open_result + 1)
