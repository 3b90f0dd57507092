"""Drawing deals that meet some conditions, each as likely as any other."""

import random
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import product
from math import inf, prod
from typing import NamedTuple

import numpy as np

from tui_bridge.compute.threads import run_units
from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.errors import ImpossibleError, OutOfTriesError, TooTightError
from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import Term, all_of
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.dealing.sampling.contradictions import checked_regions
from tui_bridge.dealing.sampling.holdings import Numbers
from tui_bridge.dealing.sampling.plan import Plan
from tui_bridge.dealing.script.unfolding import unfolded
from tui_bridge.dealing.seeds import derived
from tui_bridge.game import SEATS
from tui_bridge.support.errors import LimitError
from tui_bridge.support.stop import Stop

MOST_COMBINATIONS = 4096

_FIRST_BLOCK, _LARGEST_BLOCK = 4, 8192
_PLANS_KEPT = 32
_SEARCH_SECONDS = 5
_MOST_FAILURES_IN_A_ROW = 10_000_000
_MOST_SLOW_FAILURES_IN_A_ROW = 5000


def plan_for(conditions: Conditions, stop: Stop) -> Plan:
    """A plan for all deals that meet the conditions, by whichever alternatives of their recipes."""
    regions = checked_regions(conditions)
    try:
        return Plan(regions, conditions.absent, stop)
    except ImpossibleError as error:
        raise ImpossibleError("dealing.impossible", cause=error.message) from None


class Sifted(NamedTuple):
    """The deals that pass the tests, out of the next stretch of those drawn."""

    deals: Numbers
    ordinals: Numbers
    """How many had been tried when each was found, itself included."""
    tried: int
    """So far."""


class Sampler:
    """Making one raises `ImpossibleError` or `TooTightError` unless there are deals to draw.

    The alternatives of recipes come up equally often, or with `natural` as they do at the table.
    """

    def __init__(
        self, conditions: Conditions, stop: Stop | None = None, natural: bool = False
    ) -> None:
        self._stop, self._script = stop or Stop(), conditions.script
        self.unfolded = unfolded(conditions, self._stop) if conditions.script else None
        self._conditions = conditions = self.unfolded.conditions if self.unfolded else conditions
        self._choices = [conditions.terms] if natural else _combinations(conditions)
        self._plans: OrderedDict[int, Plan] = OrderedDict()
        self._impossible: set[int] = set()
        self._lock = threading.Lock()
        if self.unfolded and not any(conditions.terms):
            return
        # The alternatives are ruled out together, when they can be, rather than one by one.
        whole = plan_for(conditions, self._stop)
        if len(self._choices) == 1:
            self._plans[0] = whole

    def arrays(
        self, count: int, seed: int, threads: int | None = None
    ) -> Generator[Numbers, None, None]:
        """A longer run with the same seed starts with the deals of a shorter one."""
        if self._script or self._conditions.tests or self._conditions.slow_tests:
            return (part.deals for part in self.sifted(count, seed, threads))

        def work(block: tuple[int, int], stop: Stop) -> Numbers:
            start, size = block
            return self._block(derived(seed, start), size, stop)[: count - start]

        return run_units(work, _blocks(count), threads=threads, stop=self._stop)

    def sifted(
        self, count: int, seed: int, threads: int | None = None, most_tries: int | None = None
    ) -> Generator[Sifted, None, None]:
        """The deals of the same seed, without those that fail a test.

        It ends at `count` deals or `most_tries`, and raises at a script's own `most_tries`.
        """
        script, found, last_found = self._script, 0, 0
        own_limit = script.most_tries if script else None
        patience = min(_MOST_FAILURES_IN_A_ROW, (script and script.program.generate) or inf)
        parts = self._quickly_tested(seed, threads, most_tries or own_limit or sys.maxsize)
        with closing(parts), closing(self._slowly_tested(parts, threads)) as tested:
            for deals, ordinals, tried in tested if count else ():
                if len(deals) >= (wanted := count - found):
                    yield Sifted(deals[:wanted], ordinals[:wanted], int(ordinals[wanted - 1]))
                    return
                yield Sifted(deals, ordinals, tried)
                found, last_found = found + len(deals), tried if len(deals) else last_found
                if tried - last_found > patience:
                    raise TooTightError("dealing.too_tight")
        if own_limit and count and not most_tries:
            raise OutOfTriesError("script.out_of_tries", found=found, tries=own_limit)

    def _quickly_tested(
        self, seed: int, threads: int | None, tries: int
    ) -> Generator[Sifted, None, None]:
        def work(block: tuple[int, int], stop: Stop) -> Sifted:
            start, size = block
            deals, ordinals = self._block(derived(seed, start), size, stop), np.arange(size)
            for test in self._conditions.tests:
                passes = test(deals, stop)
                deals, ordinals = deals[passes], ordinals[passes]
            kept = np.searchsorted(ordinals, tries - start)
            return Sifted(deals[:kept], start + 1 + ordinals[:kept], min(start + size, tries))

        return run_units(work, _blocks(tries), threads=threads, stop=self._stop)

    def _slowly_tested(
        self, parts: Iterator[Sifted], threads: int | None
    ) -> Generator[Sifted, None, None]:
        if not (tests := self._conditions.slow_tests):
            yield from parts
            return

        def work(one: Sifted, stop: Stop) -> tuple[Sifted, bool]:
            is_kept = len(one.deals) and all(test(one.deals, stop)[0] for test in tests)
            return one, bool(is_kept)

        failures = 0
        results = run_units(work, one_by_one(parts), threads=threads, stop=self._stop)
        with closing(results):
            for (deals, ordinals, tried), is_kept in results:
                failures = 0 if is_kept else failures + len(deals)
                if failures > _MOST_SLOW_FAILURES_IN_A_ROW:
                    raise TooTightError("dealing.too_tight")
                yield Sifted(deals[: int(is_kept)], ordinals[: int(is_kept)], tried)

    def _block(self, seed: int, size: int, stop: Stop) -> Numbers:
        if self.unfolded and not any(self._conditions.terms):
            return self.unfolded.evaluator.shuffled(seed, size)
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


def one_by_one(parts: Iterator[Sifted]) -> Iterator[Sifted]:
    """Each deal alone, and after each part an empty one that counts the rest of its tries."""
    for deals, ordinals, tried in parts:
        for n, ordinal in enumerate(ordinals.tolist()):
            yield Sifted(deals[n : n + 1], ordinals[n : n + 1], ordinal)
        yield Sifted(deals[:0], ordinals[:0], tried)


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
