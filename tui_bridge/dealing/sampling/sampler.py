"""Drawing deals that meet some conditions, each as likely as any other."""

import random
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import product
from math import prod

import numpy as np

from tui_bridge.compute.threads import run_units
from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.errors import ImpossibleError, TooTightError
from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import Term, all_of
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.dealing.sampling.contradictions import checked_regions
from tui_bridge.dealing.sampling.holdings import Numbers
from tui_bridge.dealing.sampling.plan import Plan
from tui_bridge.dealing.seeds import derived
from tui_bridge.game import SEATS
from tui_bridge.support.errors import LimitError
from tui_bridge.support.stop import Stop

MOST_COMBINATIONS = 4096

_FIRST_BLOCK, _LARGEST_BLOCK = 4, 8192
_PLANS_KEPT = 32
_SEARCH_SECONDS = 5
_MOST_FAILURES_IN_A_ROW = 10_000_000


def plan_for(conditions: Conditions, stop: Stop) -> Plan:
    """A plan for all deals that meet the conditions, by whichever alternatives of their recipes."""
    regions = checked_regions(conditions)
    try:
        return Plan(regions, conditions.absent, stop)
    except ImpossibleError as error:
        raise ImpossibleError("dealing.impossible", cause=error.message) from None


class Sampler:
    """Making one raises `ImpossibleError` or `TooTightError` unless there are deals to draw."""

    def __init__(self, conditions: Conditions, stop: Stop | None = None) -> None:
        self._conditions, self._stop = conditions, stop or Stop()
        self._choices = _combinations(conditions)
        self._plans: OrderedDict[int, Plan] = OrderedDict()
        self._impossible: set[int] = set()
        self._lock = threading.Lock()
        # The alternatives are ruled out together, when they can be, rather than one by one.
        whole = plan_for(conditions, self._stop)
        if len(self._choices) == 1:
            self._plans[0] = whole

    def arrays(self, count: int, seed: int, threads: int | None = None) -> Iterator[Numbers]:
        """A longer run with the same seed starts with the deals of a shorter one."""
        if self._conditions.tests:
            return self._tested(count, seed, threads)

        def work(block: tuple[int, int], stop: Stop) -> Numbers:
            start, size = block
            return self._block(derived(seed, start), size, stop)[: count - start]

        return run_units(work, _blocks(count), threads=threads, stop=self._stop)

    def rows(
        self, count: int, seed: int, threads: int | None = None
    ) -> Generator[list[int], None, None]:
        for array in self.arrays(count, seed, threads):
            yield from array.tolist()

    def _tested(self, count: int, seed: int, threads: int | None) -> Iterator[Numbers]:
        """The deals of the same seed, without those that fail a test."""

        def work(block: tuple[int, int], stop: Stop) -> tuple[int, Numbers]:
            start, size = block
            deals = self._block(derived(seed, start), size, stop)
            for test in self._conditions.tests:
                deals = deals[test(deals, stop)]
            return size, deals

        failures = 0
        blocks = run_units(work, _blocks(sys.maxsize), threads=threads, stop=self._stop)
        with closing(blocks):
            while count > 0:
                tried, kept = next(blocks)
                failures = 0 if len(kept) else failures + tried
                if failures > _MOST_FAILURES_IN_A_ROW:
                    raise TooTightError("dealing.too_tight")
                yield kept[:count]
                count -= len(kept)

    def _block(self, seed: int, size: int, stop: Stop) -> Numbers:
        deals, chosen = np.empty((size, 4), np.int64), self._choose(seed, size, stop)
        for choice in sorted(set(chosen.tolist())):
            places = np.flatnonzero(chosen == choice)
            deals[places] = self._plan(choice, stop).draw(derived(seed, choice), len(places), stop)
        # A last look, by other means than those that drew them.
        if not conditions_allow_all(self._conditions, dict(zip(SEATS, deals.T, strict=True))).all():
            raise AssertionError(f"a deal breaks {self._conditions.line()}")
        return deals

    def _choose(self, seed: int, size: int, stop: Stop) -> Numbers:
        """For each deal a combination of alternatives, evenly among those that can be met."""
        if len(self._choices) == 1:
            return np.zeros(size, np.int64)
        chance, chosen, possible = random.Random(seed), list[int](), set[int]()
        last_found = time.thread_time()
        while len(chosen) < size:
            choice = chance.randrange(len(self._choices))
            if choice in possible or self._is_possible(choice, stop):
                possible.add(choice)
                chosen.append(choice)
                last_found = time.thread_time()
            elif time.thread_time() - last_found > _SEARCH_SECONDS:
                raise TooTightError("dealing.too_tight")
        return np.array(chosen)

    def _is_possible(self, choice: int, stop: Stop) -> bool:
        if choice not in self._impossible:
            try:
                self._plan(choice, stop)
            except ImpossibleError:
                self._impossible.add(choice)
        return choice not in self._impossible

    def _plan(self, choice: int, stop: Stop) -> Plan:
        with self._lock:
            stop.check()
            if choice not in self._plans:
                chosen = Conditions(self._choices[choice], self._conditions.absent)
                self._plans[choice] = plan_for(chosen, stop)
                if len(self._plans) > _PLANS_KEPT:
                    self._plans.popitem(last=False)
            return self._plans[choice]


def _combinations(conditions: Conditions) -> list[tuple[Term, ...]]:
    """The holders' terms under every choice of alternatives.

    A recipe under `not` or `or` is not chosen from: there any alternative will do.
    """
    menus = [
        [part.alternatives() if isinstance(part, Recipe) else [part] for part in term.parts]
        for term in conditions.terms
    ]
    if prod(len(options) for menu in menus for options in menu) > MOST_COMBINATIONS:
        raise LimitError("dealing.many_alternatives", most=MOST_COMBINATIONS)
    return list(product(*([all_of(parts) for parts in product(*menu)] for menu in menus)))


def _blocks(count: int) -> Iterator[tuple[int, int]]:
    """Starts and sizes that do not depend on `count`. Small ones come first, to show soon."""
    start = 0
    while start < count:
        size = min(max(start, _FIRST_BLOCK), _LARGEST_BLOCK)
        yield start, size
        start += size
