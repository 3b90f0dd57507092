"""What an all-layouts run knows so far, and the fair histogram that follows from it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from tui_bridge.analysis.histogram import Histogram, Stratum, tally
from tui_bridge.analysis.layouts.parts import Part, Solved

# Shapes are pooled until they can expect this many samples, so that a variance can be told.
_SAMPLES_IN_A_STRATUM = 12


@dataclass
class Ledger:
    seed: int
    sample: list[tuple[str, int]] = field(default_factory=list)
    """For each layout drawn at random, the name of its part and its result."""
    solved: dict[str, Solved] = field(default_factory=dict)
    seconds: float = 0.0
    """How long the run has taken, over all its starts."""

    def unsolved(self, parts: Sequence[Part]) -> list[Part]:
        return [part for part in parts if part.name not in self.solved]

    def histogram(self, parts: Sequence[Part]) -> Histogram:
        """Solved parts count exactly, and the others by the samples that fell in them."""
        most = parts[0].spread.position.deal.size
        rows = [[0] * (most + 1), *(solved.counts for solved in self.solved.values())]
        counts = tuple(map(sum, zip_longest(*rows, fillvalue=0)))
        pools = self._pools(parts)
        return Histogram(counts, tuple(Stratum(size, tally(drawn, most)) for size, drawn in pools))

    def _pools(self, parts: Sequence[Part]) -> list[tuple[int, list[int]]]:
        """The unsolved parts, grouped with no regard to their results: each size and sample."""
        drawn_in = defaultdict(list)
        for name, tricks in self.sample:
            drawn_in[name].append(tricks)
        density = len(self.sample) / sum(part.size for part in parts)
        pools: list[tuple[int, list[int]]] = []
        drawn: list[int] = []
        size = 0
        for part in self.unsolved(parts):
            size, drawn = size + part.size, drawn + drawn_in[part.name]
            if size * density >= _SAMPLES_IN_A_STRATUM and len(drawn) > 1:
                pools.append((size, drawn))
                size, drawn = 0, []
        if size:
            last_size, last_drawn = pools.pop() if pools else (0, [])
            pools.append((last_size + size, last_drawn + drawn))
        return pools
