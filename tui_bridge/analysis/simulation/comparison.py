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
    played: tuple[int, ...]
    """The boards by the option's choice of contract."""

    @property
    def beats(self) -> Estimate:
        """The chance that the contract fails."""
        return self.chance._replace(value=1 - self.chance.value)


@dataclass(frozen=True)
class Comparison:
    question: SimulationQuestion
    boards: int
    wanted: int
    seconds_left: float | None
    outcomes: tuple[Outcome, ...]

    @property
    def listed(self) -> Sequence[Outcome]:
        """Contracts as they were given; leads by how often they beat it, and then by score."""
        if not self.outcomes[0].option.leads:
            return self.outcomes
        return sorted(self.outcomes, key=lambda lead: (lead.chance.value, -lead.score.value))

    @property
    def best(self) -> Outcome:
        if self.outcomes[0].option.leads:
            return self.listed[0]
        return max(self.outcomes, key=lambda outcome: outcome.score.value)


class Tally:
    """Options meet board by board, so their IMPs and matchpoints have paired, narrow intervals."""

    def __init__(self, question: SimulationQuestion) -> None:
        self.boards = 0
        self._question, self._rivals = question, len(question.options) - 1
        self._scores = [list(map(question.scores, each.choices)) for each in question.options]
        self._tricks = [[[0] * len(scores) for scores in option] for option in self._scores]
        self._imps = [[0] * (2 * MOST_IMPS * self._rivals + 1) for _ in self._scores]
        self._half_points = [[0] * (2 * self._rivals + 1) for _ in self._scores]

    def add(self, tricks: Sequence[int], chosen: Sequence[int] = ()) -> None:
        """Count a board on which declarer takes so many tricks in each option."""
        self.boards += 1
        chosen = chosen or [0] * len(tricks)
        scores = [worth[chosen[n]][tricks[n]] for n, worth in enumerate(self._scores)]
        for n, score in enumerate(scores):
            gains = [score - other for other in (*scores[:n], *scores[n + 1 :])]
            self._tricks[n][chosen[n]][tricks[n]] += 1
            self._imps[n][sum(imps(gain) + MOST_IMPS for gain in gains)] += 1
            self._half_points[n][sum((gain > 0) + (gain >= 0) for gain in gains)] += 1

    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(map(self._outcome, range(len(self._scores))))

    def _outcome(self, n: int) -> Outcome:
        option, made = self._question.options[n], 0
        near: list[tuple[int, int, float]] = []
        for choice, counts, scores in zip(
            option.choices, self._tricks[n], self._scores[n], strict=True
        ):
            stakes = self._question.stakes(choice)
            seen = [tricks for tricks, count in enumerate(counts) if count]
            made += sum(counts[t] for t in seen if stakes.is_made(choice.contract, t))
            # An interval allows for results not seen yet: here, up to a trick beyond the others.
            results = range(len(counts))[max(seen[0] - 1, 0) : seen[-1] + 2] if seen else ()
            near += [(counts[tricks], tricks, scores[tricks]) for tricks in results]
        boards, tricks, scores_near = zip(*near, strict=True)
        has_imps = self._rivals and self._question.game is BRIDGE
        return Outcome(
            option,
            tuple(map(sum, zip(*self._tricks[n], strict=True))),
            mean_of(boards, tricks),
            mean_of((self.boards - made, made), (0, 1)),
            mean_of(boards, scores_near),
            _mean_between(self._imps[n], -MOST_IMPS, MOST_IMPS) if has_imps else None,
            _mean_between(self._half_points[n], 0, 1) if self._rivals else None,
            tuple(map(sum, self._tricks[n])),
        )


def mean_of(counts: Sequence[int], values: Sequence[float]) -> Estimate:
    """The mean over all deals, from a sample in which each value came so many times."""
    return Histogram((0,) * len(counts), (Stratum(1, tuple(counts)),)).mean(values)


def _mean_between(counts: Sequence[int], low: float, high: float) -> Estimate:
    step = (high - low) / (len(counts) - 1)
    return mean_of(counts, [low + step * n for n in range(len(counts))])
