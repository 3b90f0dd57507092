"""The computer in an all-pass deal: the card that takes fewest tricks over the possible layouts."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from tui_bridge.dealing import Conditions
from tui_bridge.game import Card, Hand, Position
from tui_bridge.game.seat_view import SeatView
from tui_bridge.game.talon_leads import TALON_TRICKS
from tui_bridge.play.layouts import Rows
from tui_bridge.play.race import Values
from tui_bridge.play.sample import endless_layouts
from tui_bridge.solver.all_pass.habit import in_order_of_habit
from tui_bridge.solver.all_pass.selfish import Selfish
from tui_bridge.support.stop import Stop

_LAYOUTS_BY_TRICKS = {10: 24, 9: 40}
"""A layout costs several times more with each further trick."""
_LAYOUTS, _MOST_TIMED_LAYOUTS = 64, 2000


@dataclass(frozen=True)
class AllPassPlayer:
    """A `Player`. In each layout it expects all three to play for themselves, with open cards."""

    layouts: int | None = None
    seconds: float | None = None
    seed: int = 0
    conditions: Conditions | None = None

    def __call__(self, view: SeatView, stop: Stop, /) -> Card:
        if view.is_forced:
            return in_order_of_habit(view)[0]
        return next(iter(self.expected_tricks(view, stop)))

    def expected_tricks(self, view: SeatView, stop: Stop) -> dict[Card, float]:
        """The seat's mean total after a card of each sequence, the best card first."""
        cards = in_order_of_habit(view)
        means = zip(cards, self.totals(view, cards, stop).mean(axis=0).tolist(), strict=True)
        return dict(sorted(means, key=lambda pair: pair[1]))

    def totals(self, view: SeatView, cards: Sequence[Card], stop: Stop) -> Values:
        """The seat's tricks after each card (a column) in each layout (a row)."""
        key = self.seed % (1 << 64), len(view.turns), view.deal[view.seat].bits
        chance = np.random.default_rng(key)
        search, start, results = Selfish(view.tricks_left, stop), time.monotonic(), []
        for layout in islice(
            endless_layouts(view, chance, stop, self.conditions), self._most(view)
        ):
            position = _with_whole_talon(view, layout, chance)
            results.append([search.tricks(position.play(card))[view.to_play] for card in cards])
            if self.seconds is not None and time.monotonic() - start >= self.seconds:
                break
        return np.array(results, np.int8)

    def _most(self, view: SeatView) -> int:
        usual = _LAYOUTS_BY_TRICKS.get(view.tricks_left, _LAYOUTS)
        return self.layouts or (usual if self.seconds is None else _MOST_TIMED_LAYOUTS)


def _with_whole_talon(view: SeatView, layout: Rows, chance: np.random.Generator) -> Position:
    """The card that is not yet turned is one that the layout leaves out."""
    position, talon = view.position(layout), view.talon_leads
    if len(talon.cards) in (0, TALON_TRICKS):
        return position
    spare = list(view.game.pack - position.deal.cards - Hand.of(talon.cards))
    cards = (*talon.cards, spare[chance.integers(len(spare))])
    return replace(position, talon_leads=replace(talon, cards=cards))
