"""The facade over the search. Trick counts are the counted side's, with those already won."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import Card, Position
from tui_bridge.solver.spread import Spread
from tui_bridge.support.stop import Stop

DEFAULT_MEMORY_MB = 256


class Solver:
    """One table of proofs, for one thread at a time. Every search may raise `Stopped`.

    Making one is free: kernels load and memory is taken at the first search. The table is kept
    while game, strain and (in preferans) declarer stay the same, whatever the deal.
    """

    nodes: int

    def __init__(self, memory_mb: float = DEFAULT_MEMORY_MB) -> None: ...

    def tricks(self, position: Position, stop: Stop | None = None, guess: int | None = None) -> int:
        """The result with best play on all sides."""

    def reaches(self, position: Position, target: int, stop: Stop | None = None) -> bool:
        """Whether the result is at least `target`: one search, and quicker than `tricks`."""

    def card_values(self, position: Position, stop: Stop | None = None) -> dict[Card, int]:
        """The result after each legal card."""

    def best_card(self, position: Position, stop: Stop | None = None) -> Card: ...

    def best_line(self, position: Position, stop: Stop | None = None) -> list[Card]: ...

    def spread_tricks(
        self, spread: Spread, stop: Stop | None = None, wanted: NDArray[np.bool_] | None = None
    ) -> NDArray[np.int8]:
        """The result of every layout, in an array of `spread.shape`; -1 where not `wanted`."""

    def clear(self) -> None:
        """Forget all proofs. It never changes an answer."""


@contextmanager
def borrowed_solver(memory_mb: float = DEFAULT_MEMORY_MB) -> Iterator[Solver]:
    """An idle solver of this process, so that work units do not each take memory anew."""
