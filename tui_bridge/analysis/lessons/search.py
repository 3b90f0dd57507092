"""Finding a lesson's boards among the deals that meet its conditions."""

import threading
import time
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tui_bridge.analysis.lessons.filters import only_killing_lead
from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.analysis.tables.strain_tricks import strain_tricks, strain_units
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.analysis.wording import duration, grouped
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions, Mix, TooTightError
from tui_bridge.dealing.boards import MOST_BOARDS, board_of, deal_tries
from tui_bridge.game import Card, Deal, Hand, Problem, Seat, Vulnerability
from tui_bridge.game.notation import Notation
from tui_bridge.solver import borrowed_solver
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.dealing.sampling.holdings import Mask, Numbers

_CYCLE = 16
"""Boards after which dealers and vulnerabilities repeat."""
_MOST_MISSES_A_BOARD = 5000

Terms = tuple[Seat, Vulnerability]


class Progress(NamedTuple):
    board: Problem | None
    """None when a deal has just been turned away."""
    found: int
    tried: int
    seconds_left: float | None

    def rate_text(self, say: Translator) -> str:
        found, tried = grouped(self.found, say), grouped(self.tried, say)
        percent = f"{100 * self.found / max(self.tried, 1):.3g}"
        return say("lesson.rate", found=found, tried=tried, percent=percent)

    def text(self, say: Translator) -> str:
        if not self.seconds_left:
            return self.rate_text(say)
        left = say("simulation.time_left", time=duration(self.seconds_left))
        return f"{self.rate_text(say)}, {left}"


class _Verdict(NamedTuple):
    """What the solver found out about a deal, which its board goes on to use."""

    passes: bool
    lead: tuple[Card, ...] = ()
    table: TrickTable | None = None


class _Judge:
    """A lesson's filters as a slow test of deals. Several threads put deals to it at once."""

    def __init__(self, lesson: Lesson, memory_mb: float) -> None:
        self._lesson, self._memory_mb = lesson, memory_mb
        self._lock = threading.Lock()
        self.passed: dict[Deal, _Verdict] = {}
        self.refused = 0

    def added_to(self, conditions: Conditions, boards: Iterable[int]) -> Conditions:
        """A deal's number is not known yet, so it passes if it has the par on any of `boards`."""
        self._lesson.check(conditions)
        if not self._lesson.needs_solver:
            return conditions
        terms = {self._lesson.terms(conditions, board) for board in boards}
        return conditions.with_test(partial(self._test, terms), is_slow=True)

    def _test(self, terms: set[Terms], deals: "Numbers", stop: Stop) -> "Mask":
        import numpy as np

        [hands] = deals.tolist()
        verdict = self._judged(deal := Deal(tuple(map(Hand, hands))), terms, stop)
        with self._lock:
            if verdict.passes:
                self.passed[deal] = verdict
            else:
                self.refused += 1
        return np.array([verdict.passes])

    def _judged(self, deal: Deal, terms: set[Terms], stop: Stop) -> _Verdict:
        filters, lead = self._lesson.filters, tuple[Card, ...]()
        with borrowed_solver(self._memory_mb) as solver:
            solver.clear()
            if not filters.first_look(deal, solver, stop):
                return _Verdict(passes=False)
            if filters.one_lead:
                lead = only_killing_lead(filters.one_lead, deal, solver, stop)
                if not lead:
                    return _Verdict(passes=False)
        if not self._lesson.needs_table:
            return _Verdict(True, lead)
        strains = (strain_tricks(unit, stop) for unit in strain_units(deal, self._memory_mb))
        table = TrickTable(deal, {cell: n for cells in strains for cell, n in cells.items()})
        return _Verdict(any(self.has_par(table, each) for each in terms), lead, table)

    def has_par(self, table: TrickTable | None, terms: Terms) -> bool:
        asked, par = self._lesson.filters.par, table and table.par(*terms)
        return not asked or bool(par and asked.in_par(par))


def with_filters(mix: Mix, lesson: Lesson, board: int, memory_mb: float) -> Mix:
    """For the odds of one board."""
    judge = _Judge(replace(lesson, plays_par=False), memory_mb)
    return Mix(tuple((judge.added_to(part, [board]), share) for part, share in mix.parts))


def deal_lesson(
    mix: Mix,
    lesson: Lesson,
    numbers: range,
    say: Translator,
    *,
    seed: int | None = None,
    hidden: frozenset[Seat] = frozenset(),
    runner: Runner | None = None,
    stop: Stop | None = None,
) -> Generator[Progress, None, None]:
    """News of each deal tried. They come in the seed's order, whatever the threads."""
    runner = runner or Runner()
    judge = _Judge(lesson, runner.memory_mb)
    tested = Mix(tuple((judge.added_to(part, numbers[:_CYCLE]), n) for part, n in mix.parts))
    # Par turns on a board's number, so a deal that has passed may still not do for the next board.
    may_miss = lesson.filters.par and not (lesson.dealer and lesson.vulnerable)
    count = MOST_BOARDS if may_miss else len(numbers)
    pace, found, missed = _Pace(len(numbers)), 0, 0
    with closing(deal_tries(tested, count, seed, runner.threads, stop)) as tries:
        for n, hands in tries:
            board = None
            if hands:
                part = mix.parts[n][0]
                dealt = board_of(part, hidden, hands, numbers[found])
                board = _lesson_board(lesson, judge, part, dealt, say)
                found, missed = found + bool(board), missed + (not board)
            if missed > _MOST_MISSES_A_BOARD * (found + 1):
                raise TooTightError("dealing.too_tight")
            tried = found + missed + judge.refused
            yield Progress(board, found, tried, pace.seconds_left(found, tried))
            if found == len(numbers):
                return


def _lesson_board(
    lesson: Lesson, judge: _Judge, part: Conditions, dealt: Problem, say: Translator
) -> Problem | None:
    if not lesson:
        return dealt
    terms = dealer, vulnerable = lesson.terms(part, dealt.board or 1)
    # Conditions that fix every card give one deal many times, so its verdict is kept.
    _, lead, table = judge.passed.get(dealt.deal, _Verdict(passes=True))
    if not judge.has_par(table, terms):
        return None
    problem = replace(dealt, dealer=dealer, vulnerable=vulnerable)
    if beaten := lesson.filters.one_lead:
        cards = lead[0].suit.symbol + "/".join(map(Notation.of(say).rank, lead))
        note = say("lesson.killing_lead", cards=cards, contract=beaten.contract)
        problem = replace(problem, comment=note)
    return lesson.set_up(problem, table.par(*terms) if table else None)


class _Pace:
    """The first deal waits for the kernels, so the pace is taken from there on."""

    def __init__(self, wanted: int) -> None:
        self._wanted, self._start = wanted, 0.0

    def seconds_left(self, found: int, tried: int) -> float | None:
        self._start = self._start or time.monotonic()
        if not found or tried < 2:
            return None
        seconds_a_try = (time.monotonic() - self._start) / (tried - 1)
        return seconds_a_try * tried / found * (self._wanted - found)
