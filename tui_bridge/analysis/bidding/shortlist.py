"""The discards worth trying in one strain after each talon, and what solving has taught of them.

One talon's layouts are too few to tell its discards apart. But the talons of a hand share most of
their suits, so the fitted guess is corrected for each suit's pattern, over all talons at once.
"""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.bidding.choices import TRICKS, Floats, with_results
from tui_bridge.game import Strain
from tui_bridge.play.appraisal import PATTERNS, Hands, all_discards, patterns, trick_chances

PLACES = 8
"""The discards kept for each talon."""

Numbers = NDArray[np.int64]

# How far the guess may be off in a difference between discards, in tricks.
_DOUBT, _MISERE_DOUBT = 0.09, 0.3
# The observations that each kind of correction needs before it is half believed.
_PATTERN_CAUTION, _DISCARD_CAUTION, _LAYOUT_CAUTION = 20, 30, 0.3
_SWEEPS, _TILTS = 8, 4
_LEAST_VARIANCE = 0.1


class Shortlist:
    """Arrays are by talon and then by place, and a discard's *number* counts through both."""

    def __init__(self, twelves: Hands, strain: Strain, leader: int) -> None:
        self.strain = strain
        self._sign, self._doubt = (-1, _MISERE_DOUBT) if strain is Strain.MISERE else (1, _DOUBT)
        discards = all_discards(twelves)
        kept = twelves[:, None] - discards
        chances = trick_chances(kept, discards, strain, leader).astype(float)
        merit = np.where(_repeats(patterns(kept, discards)), -np.inf, self._sign * chances @ TRICKS)
        best = np.arange(len(twelves))[:, None], np.argsort(-merit, kind="stable")[:, :PLACES]
        self.discards, self.kept = discards[best], kept[best]
        self.chances = self._guess = chances[best]
        self._patterns = patterns(self.kept, self.discards).reshape(-1, self.kept.size)
        self._seen, self._counts = np.zeros((3, 0), np.int64), np.zeros_like(self._guess)

    @property
    def tricks(self) -> Floats:
        means: Floats = self.chances @ TRICKS
        return means

    @property
    def chances_as_seen(self) -> Floats:
        """With each discard's own results, which show a sure thing better than a mean can.

        They tell levels apart, but not discards, which have not all met the same layouts.
        """
        return with_results(self.chances, self._counts)

    def challengers(self, shape: tuple[int, int], chance: np.random.Generator) -> Numbers:
        """A place for each layout and talon, about as often as it may be the best."""
        luck = chance.normal(0, self._doubt, (*shape, PLACES))
        places: Numbers = (self._sign * self.tricks + luck).argmax(axis=-1)
        return places

    def learn(self, numbers: Numbers, layouts: Numbers, tricks: Numbers) -> None:
        """Take in solved deals. Those with one number in `layouts` had the same defenders."""
        self._seen = np.hstack([self._seen, [numbers, layouts, tricks]])
        mean = self._guess @ TRICKS
        self.chances = _moved(
            self._guess, mean + self._corrections(mean.ravel()).reshape(mean.shape)
        )
        np.add.at(self._counts, (*np.divmod(numbers, PLACES), tricks), 1)

    def _corrections(self, guessed: Floats) -> Floats:
        """A ridge regression of the surprises, in which a layout's luck has a term of its own."""
        numbers, layouts, tricks = self._seen
        kinds = [(suit, _PATTERN_CAUTION) for suit in self._patterns.astype(np.int64)]
        kinds.append((np.arange(len(guessed)), _DISCARD_CAUTION))
        terms = [_Term(groups[numbers], groups.max() + 1, caution) for groups, caution in kinds]
        luck = _Term(np.unique(layouts, return_inverse=True)[1], len(layouts), _LAYOUT_CAUTION)
        surprise = tricks - guessed[numbers]
        common = surprise.sum() / (len(surprise) + _PATTERN_CAUTION)
        surprise -= common
        for _ in range(_SWEEPS):
            for term in (*terms, luck):
                term.absorb(surprise)
        parts = [term.values[groups] for term, (groups, _) in zip(terms, kinds, strict=True)]
        corrections: Floats = common + np.sum(parts, axis=0)
        return corrections


class _Term:
    """A value for each group of observations, drawn towards 0."""

    def __init__(self, groups: Numbers, size: int, caution: float) -> None:
        self.values = np.zeros(size)
        self._groups, self._caution = groups, caution
        self._weights = np.bincount(groups, minlength=size) + caution

    def absorb(self, surprise: Floats) -> None:
        """Take the group's share out of what is still unexplained."""
        left = np.bincount(self._groups, surprise, len(self.values))
        step = (left - self._caution * self.values) / self._weights
        self.values += step
        surprise -= step[self._groups]


def _moved(chances: Floats, mean: Floats) -> Floats:
    """Weighting each trick count by exp(tilt * tricks) moves the mean by about tilt * variance."""
    for _ in range(_TILTS):
        now = chances @ TRICKS
        tilt = (mean - now) / (chances @ TRICKS**2 - now**2 + _LEAST_VARIANCE)
        odds = chances * np.exp(tilt.clip(-1, 1)[..., None] * TRICKS)
        chances = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def _repeats(suits: NDArray[np.int16]) -> NDArray[np.bool_]:
    """Which discards leave the same patterns as an earlier one of their talon."""
    keys = np.ravel_multi_index(tuple(suits), (PATTERNS,) * len(suits))
    repeats: NDArray[np.bool_] = np.tril(keys[:, :, None] == keys[:, None, :], -1).any(axis=2)
    return repeats
