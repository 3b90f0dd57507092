"""What the boards solved so far say about each option."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tui_bridge.analysis.histogram import Estimate, Histogram, Stratum
from tui_bridge.analysis.simulation.question import Option, SimulationQuestion
from tui_bridge.game import BRIDGE
from tui_bridge.game.scoring import imps

MOST_IMPS = 24


class Outcome(NamedTuple):
    """Tricks and the chance are declarer's; the rest is for the side that chooses."""

    option: Option
    counts: tuple[int, ...]
    """The boards by declarer's tricks."""
    tricks: Estimate
    chance: Estimate
    score: Estimate
    imps: Estimate | None
    """A board's gain against each other option, on average."""
    matchpoints: Estimate | None
    """From 0 to 1, in a field of the other options."""


@dataclass(frozen=True)
class Comparison:
    question: SimulationQuestion
    boards: int
    wanted: int
    seconds_left: float | None
    outcomes: tuple[Outcome, ...]

    @property
    def best(self) -> Outcome:
        return max(self.outcomes, key=lambda outcome: outcome.score.value)


class Tally:
    """Options meet board by board, so their IMPs and matchpoints have paired, narrow intervals."""

    def __init__(self, question: SimulationQuestion) -> None:
        self.boards = 0
        self._question, self._rivals = question, len(question.options) - 1
        self._scores = [question.scores(option) for option in question.options]
        self._tricks = [[0] * len(scores) for scores in self._scores]
        self._imps = [[0] * (2 * MOST_IMPS * self._rivals + 1) for _ in self._scores]
        self._half_points = [[0] * (2 * self._rivals + 1) for _ in self._scores]

    def add(self, tricks: Sequence[int]) -> None:
        """Count a board on which declarer takes so many tricks in each option."""
        self.boards += 1
        scores = [worth[taken] for worth, taken in zip(self._scores, tricks, strict=True)]
        for n, score in enumerate(scores):
            gains = [score - other for other in (*scores[:n], *scores[n + 1 :])]
            self._tricks[n][tricks[n]] += 1
            self._imps[n][sum(imps(gain) + MOST_IMPS for gain in gains)] += 1
            self._half_points[n][sum((gain > 0) + (gain >= 0) for gain in gains)] += 1

    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(map(self._outcome, range(len(self._scores))))

    def _outcome(self, n: int) -> Outcome:
        option, counts = self._question.options[n], self._tricks[n]
        stakes, results = self._question.stakes(option), range(len(counts))
        made = sum(counts[tricks] for tricks in results if stakes.is_made(option.contract, tricks))
        # An interval allows for results not seen yet: here, up to a trick beyond those that were.
        seen = [tricks for tricks in results if counts[tricks]]
        near = slice(max(seen[0] - 1, 0), seen[-1] + 2)
        has_imps = self._rivals and self._question.game is BRIDGE
        return Outcome(
            option,
            tuple(counts),
            mean_of(counts[near], results[near]),
            mean_of((self.boards - made, made), (0, 1)),
            mean_of(counts[near], self._scores[n][near]),
            _mean_between(self._imps[n], -MOST_IMPS, MOST_IMPS) if has_imps else None,
            _mean_between(self._half_points[n], 0, 1) if self._rivals else None,
        )


def mean_of(counts: Sequence[int], values: Sequence[float]) -> Estimate:
    """The mean over all deals, from a sample in which each value came so many times."""
    return Histogram((0,) * len(counts), (Stratum(1, tuple(counts)),)).mean(values)


def _mean_between(counts: Sequence[int], low: float, high: float) -> Estimate:
    step = (high - low) / (len(counts) - 1)
    return mean_of(counts, [low + step * n for n in range(len(counts))])
