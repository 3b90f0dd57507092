"""Every measure of a movement at once."""

from dataclasses import dataclass

from tui_bridge.movements.balance import Balance, balance_of
from tui_bridge.movements.check import require_legal
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.strength import Bussemaker, StrongPairs, bussemaker, strong_pairs
from tui_bridge.support.stop import Stop


@dataclass(frozen=True)
class Rating:
    balance: Balance
    bussemaker: Bussemaker
    strong_pairs: StrongPairs | None


def rate_movement(movement: Movement, *, seed: int = 0, stop: Stop | None = None) -> Rating:
    """`seed` picks the sample for Bussemaker's test with over nine pairs."""
    require_legal(movement)
    return Rating(
        balance_of(movement), bussemaker(movement, seed, stop), strong_pairs(movement, stop)
    )
