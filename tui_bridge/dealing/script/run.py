"""Running a script as Dealer would: deals up to its limits, and its actions' text."""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from math import ceil

import numpy as np

from tui_bridge.compute.threads import run_units
from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.odds import odds_of_terms
from tui_bridge.dealing.sampling.holdings import Numbers
from tui_bridge.dealing.sampling.sampler import Sampler, Sifted, one_by_one
from tui_bridge.dealing.script.actions import performer_of
from tui_bridge.dealing.script.program import GENERATED, PRINTED, Trait
from tui_bridge.dealing.seeds import derived, fresh_seed
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

_LEAST_SAMPLE = 10_000


class Run:
    """`pbn` makes a printer of boards in PBN, which is no format of this layer's."""

    def __init__(
        self,
        conditions: Conditions,
        boards: int | None,
        first_board: int,
        seed: int | None,
        pbn: Callable[[], Callable[[Numbers], list[str]]],
        stop: Stop,
    ) -> None:
        self._started, self._stop = time.monotonic(), stop
        self._sampler, self._seed = (
            Sampler(conditions, stop),
            fresh_seed() if seed is None else seed,
        )
        assert conditions.script and self._sampler.unfolded
        self._program, unfolded = conditions.script.program, self._sampler.unfolded
        self._evaluator, actions = unfolded.evaluator, self._program.actions
        self._performers = [performer_of(action, first_board, pbn) for action in actions]
        self._nodes = [node for action in actions for node in action.nodes]
        self._drawn = odds_of_terms(unfolded.conditions, stop, unfolded.predealt_share)
        """A try here is worth as many of Dealer's shuffles as this says."""
        only_counts = all(action.is_statistic for action in actions)
        self.wanted = boards or self._program.produce or (None if only_counts else PRINTED)
        self._most_tries = None if boards else self._tries_allowed()
        self.produced = self._tried = 0

    def texts(self, threads: int | None) -> Generator[str, None, None]:
        """What the actions print for each deal, some deals at a time."""
        count, seed = self.wanted or sys.maxsize, derived(self._seed, 0)
        with closing(self._sampler.sifted(count, seed, threads, self._most_tries)) as parts:
            for part, values in self._valued(parts, threads):
                self.produced, self._tried = self.produced + len(part.deals), part.tried
                yield self._performed(part.deals, values) if len(part.deals) else ""

    def ending(self) -> str:
        """These words are Dealer's format, which other programs read."""
        shuffles = round(self._tried / self._drawn.probability)
        if self._program.generate and not self.wanted:
            shuffles = min(shuffles, self._program.generate)
        return "".join(performer.ending() for performer in self._performers) + (
            f"Generated {shuffles} hands\nProduced {self.produced} hands\n"
            f"Initial random seed {self._seed}\n"
            f"Time needed {time.monotonic() - self._started:8.3f} sec\n"
        )

    def notes(self) -> Iterator[Message]:
        if self.produced < (self.wanted or 1):
            yield Message("script.out_of_tries", {"found": self.produced, "tries": self._tried})
        if self.produced and self._drawn.probability < 1:
            percent = ceil(100 * self._drawn.error / self._drawn.probability)
            key = "script.generated" if self._drawn.exact else "script.generated_estimate"
            yield Message(key, {"tries": self._tried, "percent": percent})

    def _tries_allowed(self) -> int | None:
        """A script that only counts gets as large a sample as Dealer's shuffles would give it."""
        generate = self._program.generate
        if self.wanted:
            return generate
        if generate:
            return ceil(generate * self._drawn.probability)
        return max(ceil(GENERATED * self._drawn.probability), _LEAST_SAMPLE)

    def _valued(
        self, parts: Iterator[Sifted], threads: int | None
    ) -> Iterator[tuple[Sifted, Numbers]]:
        def work(part: Sifted, stop: Stop) -> tuple[Sifted, Numbers]:
            seed = derived(self._seed, "actions", part.ordinals[:1].tolist())
            return part, self._evaluator.values(self._nodes, part.deals, seed, stop)

        if self._program.involves(Trait.SOLVER, self._nodes):
            return run_units(work, one_by_one(parts), threads=threads, stop=self._stop)
        return (work(part, self._stop) for part in parts)

    def _performed(self, deals: Numbers, values: Numbers) -> str:
        ends = np.cumsum([len(action.nodes) for action in self._program.actions], dtype=np.int64)
        shares = zip(self._performers, np.split(values, ends, axis=1), strict=False)
        columns = [texts for each, own in shares if (texts := each.take(deals, own))]
        return "".join(map("".join, zip(*columns, strict=True)))
