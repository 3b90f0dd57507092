"""The all-layouts run: first a random sample, for a fair estimate, and then every shape."""

import random
import time
from bisect import bisect_right
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.histogram import Histogram
from tui_bridge.analysis.layouts.checkpoint import Checkpoint
from tui_bridge.analysis.layouts.ledger import Ledger
from tui_bridge.analysis.layouts.parts import Part, Solved, parts_of, solve_part, solve_shares
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions
from tui_bridge.game import Hand
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

# A layout alone costs tens or hundreds of times what it does in its shape: keep the sample small.
_LAYOUTS_A_SAMPLE = 2000
_MOST_SAMPLES = 1000
_SAMPLES_A_UNIT = 10
# The time that a shape takes grows about as this power of its layouts.
_COST_POWER = 0.5
_REPORT_EVERY_SECONDS = 0.25


@dataclass(frozen=True)
class LayoutsProgress:
    histogram: Histogram
    seconds_left: float | None = None
    """A rough guess, once a shape is solved."""
    notices: tuple[Message, ...] = ()
    """All faults with the checkpoint so far."""
    results: tuple[tuple[Part, Solved], ...] = ()
    """At the end, the result of each layout."""


def count_layouts(
    layouts: Layouts,
    runner: Runner | None = None,
    stop: Stop | None = None,
    *,
    conditions: Conditions | None = None,
    checkpoints: Path | None = None,
    resume: bool = True,
    seed: int = 0,
    samples: int | None = None,
) -> Generator[LayoutsProgress, None, None]:
    """Yield the histogram as it firms up; the last one is exact.

    However the run ends, it can be resumed from the folder `checkpoints`.
    """
    runner, stop = runner or Runner(), stop or Stop()
    parts = parts_of(layouts, conditions, stop)
    checkpoint = Checkpoint(checkpoints, parts)
    stored = checkpoint.load()
    ledger = stored if stored and resume else Ledger(seed)
    run = _Run(layouts, parts, ledger, checkpoint)
    try:
        yield run.progress()
        yield from run.sample(_sample_size(parts) if samples is None else samples, runner, stop)
        yield from run.solve(runner, stop)
    finally:
        checkpoint.close(ledger)
    yield run.progress()


def _sample_size(parts: Sequence[Part]) -> int:
    total = sum(part.size for part in parts)
    return min(max(total // _LAYOUTS_A_SAMPLE, min(total // 20, 50)), _MOST_SAMPLES)


class _Run:
    def __init__(
        self, layouts: Layouts, parts: list[Part], ledger: Ledger, checkpoint: Checkpoint
    ) -> None:
        self._layouts, self._parts = layouts, parts
        self._ledger, self._checkpoint = ledger, checkpoint
        self._clock = self._reported_at = time.monotonic()
        self._seconds_left: float | None = None

    def progress(self) -> LayoutsProgress:
        histogram, solved = self._ledger.histogram(self._parts), self._ledger.solved
        results = ((part, solved[part.name]) for part in self._parts if histogram.is_exact)
        notices = tuple(self._checkpoint.notices)
        return LayoutsProgress(histogram, self._seconds_left, notices, tuple(results))

    def sample(self, size: int, runner: Runner, stop: Stop) -> Iterator[LayoutsProgress]:
        """Results are taken in the order drawn: the quickest first would be a biased sample."""
        if not self._ledger.unsolved(self._parts):
            return
        draws = self._draws(size)[len(self._ledger.sample) :]
        batches = [draws[n : n + _SAMPLES_A_UNIT] for n in range(0, len(draws), _SAMPLES_A_UNIT)]
        units = ((self._layouts, [self._share(*draw) for draw in batch]) for batch in batches)
        with closing(runner.run(partial(solve_shares, runner.memory_mb), units, stop)) as results:
            for batch, tricks in zip(batches, results, strict=True):
                self._ledger.sample += zip((part.name for part, _ in batch), tricks, strict=True)
                yield from self._report()
        yield self.progress()

    def solve(self, runner: Runner, stop: Stop) -> Iterator[LayoutsProgress]:
        waiting, started = self._ledger.unsolved(self._parts), time.monotonic()
        costs = {part.name: part.size**_COST_POWER for part in waiting}
        whole_cost, work = sum(costs.values()), partial(solve_part, runner.memory_mb)
        with closing(runner.run(work, waiting, stop, in_order=False)) as results:
            for solved in results:
                self._ledger.solved[solved.name] = solved
                del costs[solved.name]
                left = sum(costs.values())
                self._seconds_left = (time.monotonic() - started) * left / (whole_cost - left)
                if costs:
                    yield from self._report()

    def _report(self) -> Iterator[LayoutsProgress]:
        now = time.monotonic()
        self._ledger.seconds += now - self._clock
        self._clock = now
        self._checkpoint.save_if_due(self._ledger)
        if now - self._reported_at >= _REPORT_EVERY_SECONDS:
            self._reported_at = now
            yield self.progress()

    def _draws(self, size: int) -> list[tuple[Part, int]]:
        """Layouts at random, each as its part and its number there."""
        chance = random.Random(self._ledger.seed)
        starts = [0, *accumulate(part.size for part in self._parts)]
        numbers = [chance.randrange(starts[-1]) for _ in range(size)]
        places = [bisect_right(starts, number) - 1 for number in numbers]
        return [(self._parts[p], n - starts[p]) for p, n in zip(places, numbers, strict=True)]

    def _share(self, part: Part, number: int) -> Hand:
        return part.first_hand(number) & self._layouts.hidden
