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
DOUBT, DOUBT_OF_LEAD = 1.2, 2.1
"""Standard errors by which a card must trail to be dropped. Opening leads are many and close."""
UNSEEN = 0.6
"""The squared difference allowed for layouts of a kind that has not come up yet."""
NOT_WORTH_FINDING = 0.012
FIRST_ROUND = 8


class Race:
    def __init__(self, options: Sequence[Option], gains: Floats, is_opening_lead: bool) -> None:
        self.options, self._gains = list(options), gains
        self._doubt = DOUBT_OF_LEAD if is_opening_lead else DOUBT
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
        self._drop_beaten()

    def merits(self) -> Floats:
        """Of the cards still in the race, against the most natural of them."""
        habits, seen = np.array([option.habit for option in self.options]), len(self.values)
        if not seen:
            return habits
        gain: Floats = self._gains[self.values, self.values[:, :1]].mean(axis=0)
        gain += (HABIT + HABIT_AT_FIRST / seen) * habits
        return gain

    def _drop_beaten(self) -> None:
        merits, seen = self.merits(), len(self.values)
        best = int(merits.argmax())
        gaps = self._gains[self.values, self.values[:, [best]]]
        error = np.sqrt(seen * gaps.var(axis=0) + UNSEEN) / seen
        stays = merits + self._doubt * error > merits[best] + NOT_WORTH_FINDING
        stays[best] = True
        self.options = [option for option, kept in zip(self.options, stays, strict=True) if kept]
        self.values = self.values[:, stays]
