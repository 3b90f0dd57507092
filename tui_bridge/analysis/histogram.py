"""How often each trick count occurs among the layouts: counted where solved, else sampled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from typing import NamedTuple

_Z_95 = 1.96
# With 95% confidence, what n samples never showed has a chance below 3 / n.
_UNSEEN = 3
# A small sample often looks uniform, so each stratum borrows this much of an observation from all.
_BORROWED = 0.5


class Estimate(NamedTuple):
    value: float
    error: float = 0.0
    """Half the width of the 95% interval; 0 when the value is exact."""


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

    @property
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
        rest, open_share = self._mean_of_unsolved(values), 1 - self.share_done
        return Estimate(known + open_share * rest.value, open_share * rest.error)

    def _mean_of_unsolved(self, values: Sequence[float]) -> Estimate:
        samples = [stratum.sample for stratum in self.strata]
        pooled = [sum(counts) for counts in zip(*samples, strict=True)]
        if min(map(sum, samples)) < 2:
            hint = next(
                counts for counts in (pooled, self.counts, [1] * len(values)) if sum(counts)
            )
            mean = _mean(hint, values)
            return Estimate(mean, _farthest(values, mean))
        unsolved, mean, variance = self.layouts - self.solved, 0.0, 0.0
        borrowed = _BORROWED * _squares(pooled, values) / sum(pooled)
        for layouts, sample in self.strata:
            weight, size = layouts / unsolved, sum(sample)
            mean += weight * _mean(sample, values)
            own_variance = (_squares(sample, values) + borrowed) / (size - 1 + _BORROWED)
            variance += weight**2 * own_variance / size
        farthest = _farthest(values, mean)
        error = hypot(_Z_95 * sqrt(variance), farthest * _UNSEEN / sum(pooled))
        return Estimate(mean, min(error, farthest))


def _total(counts: Sequence[int], values: Sequence[float]) -> float:
    return sum(count * value for count, value in zip(counts, values, strict=True))


def _mean(counts: Sequence[int], values: Sequence[float]) -> float:
    return _total(counts, values) / sum(counts)


def _squares(counts: Sequence[int], values: Sequence[float]) -> float:
    mean = _mean(counts, values)
    return _total(counts, [(value - mean) ** 2 for value in values])


def _farthest(values: Sequence[float], mean: float) -> float:
    return max(abs(value - mean) for value in values)
