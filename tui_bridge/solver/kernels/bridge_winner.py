"""A finished trick at bridge, as its winner sees what is left."""

from tui_bridge.solver.kernels.cards import close_gaps, turned_shape
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either


@inlined
def need_of_winner(trick: Trick, played: Played) -> int:
    """The tricks that the winner's side must still take."""
    return either((played.winner & 1) == 1, trick.left - trick.need + 1, trick.need) - 1


@inlined
def seen_by_winner(trick: Trick, played: Played) -> tuple[int, int, int]:
    """The `shape`, `sides` and `pairs` of the next trick."""
    # The winner's place is taken from every card's owner's, one bit at a time.
    lost = played.winner & 1
    sides = trick.sides ^ -lost
    pairs = trick.pairs ^ (sides & -lost) ^ -(played.winner >> 1)
    return (
        turned_shape(played.shape, played.winner, 4),
        close_gaps(sides & trick.live, played.cards, trick.live, played.live),
        close_gaps(pairs & trick.live, played.cards, trick.live, played.live),
    )
