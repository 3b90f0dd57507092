"""Best play by one who sees every hand, against one who does not."""

import random
from typing import TYPE_CHECKING

from tui_bridge.game import Card, Position
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver


def unrevealing_card(solver: "Solver", position: Position, stop: Stop) -> Card:
    """At random among equals, or the card would tell more than restricted choice allows."""
    best = solver.best_card(position, stop)
    return random.choice(next(cards for cards in position.sequences() if best in cards))
