"""How often each trick count occurs among the layouts: counted where solved, else sampled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import hypot, sqrt
from typing import NamedTuple

from tui_bridge.support.sampling_error import Z_95

# With 95% confidence, what n samples never showed has a chance below 3 / n.
_UNSEEN = 3
# A small sample often looks uniform, so each stratum borrows this much of an observation from all.
_BORROWED = 0.5


class Estimate(NamedTuple):
    value: float
    error: float = 0.0
    """Half the width of the 95% interval; 0 when the value is exact."""


def with_unseen(mean: float, error: float, farthest: float, samples: int) -> Estimate:
    """Widen a sample's error for results that it never showed, up to `farthest` from its mean."""
    return Estimate(mean, min(hypot(error, farthest * _UNSEEN / samples), farthest))


class Stratum(NamedTuple):
    """Layouts that are not solved yet, and a random sample of them as counts by tricks."""

    layouts: int
    sample: tuple[int, ...]


def tally(results: Iterable[int], most: int) -> tuple[int, ...]:
    """How often each of 0 to `most` occurs."""
    counts = [0] * (most + 1)
    for tricks in results:
        counts[tricks] += 1
    return tuple(counts)


@dataclass(frozen=True)
class Histogram:
    counts: tuple[int, ...]
    """The layouts that are solved, by tricks. Alone they are biased, as easy ones come first."""
    strata: tuple[Stratum, ...] = ()
    """All the other layouts."""

    @property
    def solved(self) -> int:
        return sum(self.counts)

    @cached_property
    def layouts(self) -> int:
        return self.solved + sum(stratum.layouts for stratum in self.strata)

    @property
    def share_done(self) -> float:
        return self.solved / self.layouts

    @property
    def is_exact(self) -> bool:
        return not self.strata

    @property
    def is_blank(self) -> bool:
        """Whether nothing at all is known yet."""
        return not self.solved and not any(sum(stratum.sample) for stratum in self.strata)

    def for_other_side(self) -> "Histogram":
        strata = tuple(Stratum(layouts, sample[::-1]) for layouts, sample in self.strata)
        return Histogram(self.counts[::-1], strata)

    def shares(self) -> list[Estimate]:
        """The chance of each trick count."""
        results = range(len(self.counts))
        return [self.mean([other == tricks for other in results]) for tricks in results]

    def mean_tricks(self) -> Estimate:
        return self.mean(range(len(self.counts)))

    def mean(self, values: Sequence[float]) -> Estimate:
        """The mean over all layouts of what each trick count is worth."""
        known = _total(self.counts, values) / self.layouts
        if self.is_exact:
            return Estimate(known)
        rest, open_share = self._unsolved.mean(values), 1 - self.share_done
        return Estimate(known + open_share * rest.value, open_share * rest.error)

    @cached_property
    def _unsolved(self) -> "_Unsolved":
        return _Unsolved(self.strata, self.counts)


class _Unsolved:
    """The estimated share of each trick count among the unsolved layouts, and their covariance.

    It is worked out once, so that a screenful of means costs next to nothing.
    """

    def __init__(self, strata: Sequence[Stratum], solved: Sequence[int]) -> None:
        pooled = [sum(counts) for counts in zip(*(s.sample for s in strata), strict=True)]
        self._covariance: defaultdict[tuple[int, int], float] = defaultdict(float)
        self._samples = sum(pooled) if all(sum(s.sample) > 1 for s in strata) else 0
        if not self._samples:
            self._shares = _shares(next(c for c in (pooled, solved, [1] * len(solved)) if sum(c)))
            return
        self._shares = [0.0] * len(pooled)
        unsolved, borrowed = sum(stratum.layouts for stratum in strata), 0.0
        for layouts, sample in strata:
            weight, size = layouts / unsolved, sum(sample)
            for tricks, count in enumerate(sample):
                self._shares[tricks] += weight * count / size
            scale = weight**2 / (size - 1 + _BORROWED)
            self._add_covariance(sample, scale)
            borrowed += scale * _BORROWED / size
        self._add_covariance(pooled, borrowed)

    def mean(self, values: Sequence[float]) -> Estimate:
        mean = _total(self._shares, values)
        farthest = max(abs(value - mean) for value in values)
        if not self._samples:
            return Estimate(mean, farthest)
        variance = sum(values[a] * values[b] * c for (a, b), c in self._covariance.items())
        return with_unseen(mean, Z_95 * sqrt(max(variance, 0)), farthest, self._samples)

    def _add_covariance(self, sample: Sequence[int], scale: float) -> None:
        seen = [(tricks, share) for tricks, share in enumerate(_shares(sample)) if share]
        for (a, share), (b, other_share) in product(seen, repeat=2):
            self._covariance[a, b] += scale * share * ((a == b) - other_share)


def _shares(counts: Sequence[int]) -> list[float]:
    total = sum(counts)
    return [count / total for count in counts]


def _total(weights: Sequence[float], values: Sequence[float]) -> float:
    return sum(weight * value for weight, value in zip(weights, values, strict=True))
