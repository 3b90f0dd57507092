"""Trump tricks that cannot be lost, whoever leads and however the play goes."""

from tui_bridge.solver.kernels.cards import highest
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count


@inlined
def sure_trumps(holding: int, against: int, wanted: int) -> tuple[int, int]:
    """A hand's sure tricks, up to those wanted, and the floor that they rely on.

    Each of its trumps falls on a different trick, which is lost only to a higher trump.
    """
    sure, floor, passed = max(count(holding) - count(against), 0), 0, 0
    while holding and sure < wanted:
        card = highest(holding)
        holding ^= card
        passed += 1
        unbeaten = passed - count(against & -card)
        if unbeaten > sure:
            sure, floor = unbeaten, card
    return sure, floor
