"""Deals round the opening leader's hand that fit the bidding."""

from collections.abc import Iterator

import numpy as np

from tui_bridge.analysis.simulation.question import SimulationQuestion
from tui_bridge.game import Deal
from tui_bridge.play.sample import endless_layouts
from tui_bridge.support.stop import Stop


def bid_deals(question: SimulationQuestion, seed: int | None, stop: Stop) -> Iterator[Deal]:
    view, ((conditions, _),) = question.leaders_view, question.mix.parts
    chance = np.random.default_rng(None if seed is None else seed % (1 << 128))
    for layout in endless_layouts(view, chance, stop, conditions, reads=True):
        yield view.position(layout).deal
