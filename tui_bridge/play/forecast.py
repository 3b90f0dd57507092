"""What is expected of the opening leads before any layout is solved."""

from collections.abc import Sequence

import numpy as np

from tui_bridge.game import Card
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.glance import glance
from tui_bridge.play.layouts import Rows
from tui_bridge.play.race import Floats

_OFF_BY = 0.5
"""The tricks by which a glance misses in one layout."""


def forecast(view: SeatView, rows: Rows, leads: Sequence[Card], gains: Floats) -> Floats:
    """By layout, lead and other lead: what the one seems to gain over the other.

    `gains` score whole tricks, so each glance is spread over the results that are near it.
    """
    declarer = view.seat.right
    tricks = glance(np.roll(rows, -declarer, axis=1), view.strain)[:, leads]
    results = np.array([view.tricks_for(declarer, counted) for counted in range(len(gains))])
    nearness = -(((tricks[:, :, None] - results) / _OFF_BY) ** 2) / 2
    chances = np.exp(nearness - nearness.max(axis=2, keepdims=True))
    chances /= chances.sum(axis=2, keepdims=True)
    seeming: Floats = chances @ gains @ chances.transpose(0, 2, 1)
    return seeming
