"""Trying cards in more and more layouts, and dropping each as soon as it is clearly beaten.

Habit counts for a little beside the layouts. It settles ties, keeps an honour that no sampled
layout happened to need, and ends the race early when the natural card does as well as any.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import Card
from tui_bridge.play.habit import Option

Values = NDArray[np.int8]
"""The counted side's tricks: a row for each layout, and a column for each card."""
Floats = NDArray[np.float64]

HABIT, HABIT_AT_FIRST = 0.004, 0.18
"""Tricks for each unit of `Option.habit`: always, and shared among the layouts seen so far."""
DOUBT = 1.2
"""Standard errors by which a card must trail to be dropped."""
UNSEEN = 0.6
"""The squared difference allowed for layouts of a kind that has not come up yet."""
NOT_WORTH_FINDING = 0.012
FIRST_ROUND = 8

HABIT_OF_LEAD, DOUBT_OF_LEAD = 0.016, 2.0
"""Opening leads are many and close, and the experts' choice knows what the reading misses."""
FORECAST_WORTH, FORECAST_SPREAD = 80, 0.3
"""So many solved layouts are as near the truth as a forecast, with this squared difference each."""


class Race:
    def __init__(self, options: Sequence[Option], gains: Floats) -> None:
        self.options, self._gains = list(options), gains
        self.values: Values = np.zeros((0, len(options)), np.int8)

    @property
    def cards(self) -> list[Card]:
        return [option.card for option in self.options]

    @property
    def is_decided(self) -> bool:
        return len(self.options) == 1

    @property
    def best(self) -> Card:
        return self.cards[int(self.merits().argmax())]

    @property
    def next_round(self) -> int:
        """How many layouts to add."""
        return max(FIRST_ROUND, len(self.values) // 4)

    def add(self, values: Values) -> None:
        """Of `cards`, in some more layouts."""
        self.values = np.vstack([self.values, values])
        merits = self.merits()
        best = int(merits.argmax())
        stays = merits + self._leeway(best) > merits[best] + NOT_WORTH_FINDING
        stays[best] = True
        self._keep(stays)

    def merits(self) -> Floats:
        """Of the cards still in the race, against the most natural of them."""
        if not (seen := len(self.values)):
            return self._habits()
        gain: Floats = self._gaps(0).mean(axis=0)
        return gain + (HABIT + HABIT_AT_FIRST / seen) * self._habits()

    def _leeway(self, best: int) -> Floats:
        """By how much each card may trail and yet prove the better."""
        seen = len(self.values)
        error: Floats = np.sqrt(seen * self._gaps(best).var(axis=0) + UNSEEN) / seen
        return DOUBT * error

    def _gaps(self, other: int) -> Floats:
        """By layout and card, the gain over one of the cards."""
        return self._gains[self.values, self.values[:, [other]]]

    def _habits(self) -> Floats:
        return np.array([option.habit for option in self.options])

    def _keep(self, stays: NDArray[np.bool_]) -> None:
        self.options = [option for option, kept in zip(self.options, stays, strict=True) if kept]
        self.values = self.values[:, stays]


class LeadRace(Race):
    """It starts from a `forecast` of many layouts, and solves the first of them to correct it."""

    def __init__(self, options: Sequence[Option], gains: Floats, forecast: Floats) -> None:
        super().__init__(options, gains)
        self._forecast = forecast

    def merits(self) -> Floats:
        expected: Floats = self._forecast[:, :, 0].mean(axis=0)
        correction: Floats = self._surprises(0).sum(axis=0) / (len(self.values) + FORECAST_WORTH)
        return expected + correction + HABIT_OF_LEAD * self._habits()

    def _leeway(self, best: int) -> Floats:
        seen = len(self.values)
        squares = seen * self._surprises(best).var(axis=0) + FORECAST_WORTH * FORECAST_SPREAD
        error: Floats = np.sqrt(squares) / (seen + FORECAST_WORTH)
        return DOUBT_OF_LEAD * error

    def _surprises(self, other: int) -> Floats:
        return self._gaps(other) - self._forecast[: len(self.values), :, other]

    def _keep(self, stays: NDArray[np.bool_]) -> None:
        super()._keep(stays)
        self._forecast = self._forecast[:, stays][:, :, stays]
