"""How often each point count and each pattern comes up, in deals that meet some conditions."""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice

from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.simulation.comparison import mean_of
from tui_bridge.dealing import Holder, Mix
from tui_bridge.dealing.boards import deal_rows
from tui_bridge.game import BRIDGE, Game
from tui_bridge.support.stop import Stop

BOARDS_COUNTED = 100_000

_FIRST_BATCH, _LARGEST_BATCH = 32, 8192


@dataclass(frozen=True)
class Frequency:
    holder: Holder
    hcp: dict[int, int]
    """Boards by points, from the fewest."""
    shapes: dict[tuple[int, ...], int]
    """Boards by pattern, the commonest first. A partnership's is of its two hands together."""
    game: Game = BRIDGE

    @property
    def boards(self) -> int:
        return sum(self.hcp.values())

    @property
    def mean_hcp(self) -> Estimate:
        return mean_of(list(self.hcp.values()), list(self.hcp))

    def share(self, count: int) -> Estimate:
        return mean_of((self.boards - count, count), (0, 1))


@dataclass(frozen=True)
class Frequencies:
    boards: int
    wanted: int
    tables: tuple[Frequency, ...]


def count_hands(
    mix: Mix, boards: int, seed: int | None = None, stop: Stop | None = None
) -> Generator[Frequencies, None, None]:
    """Ever fuller tables, for each seat and partnership that all parts of the mix have."""
    import numpy as np

    from tui_bridge.dealing.matching import values_on
    from tui_bridge.dealing.sampling.holdings import SHAPE_LENGTHS
    from tui_bridge.dealing.sampling.logic import HCP, SHAPE

    holders = [h for h in Holder if all(h in part.holders for part, _ in mix.parts)]
    game = mix.parts[0][0].game
    points = {holder: Counter[int]() for holder in holders}
    shapes = {holder: Counter[tuple[int, ...]]() for holder in holders}
    dealt, done = deal_rows(mix, boards, seed, None, stop), 0
    while batch := list(islice(dealt, min(max(done, _FIRST_BATCH), _LARGEST_BATCH))):
        done += len(batch)
        bits = np.array([hands for _, hands in batch])
        for holder in holders:
            held = np.bitwise_or.reduce(bits[:, holder.seats], axis=1)
            points[holder].update(values_on(HCP, held).tolist())
            codes, counts = np.unique(values_on(SHAPE, held), return_counts=True)
            for lengths, count in zip(
                SHAPE_LENGTHS.T[codes].tolist(), counts.tolist(), strict=True
            ):
                shapes[holder][tuple(sorted(lengths, reverse=True))] += count
        tables = (
            Frequency(h, dict(sorted(points[h].items())), dict(shapes[h].most_common()), game)
            for h in holders
        )
        yield Frequencies(done, boards, tuple(tables))
