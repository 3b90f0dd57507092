"""What every turn of either game relies on: the legal cards, and what a card's failure proves."""

from tui_bridge.solver.kernels.cards import FIRST_SUIT, PACK, below_floors, lane_of, lowest
from tui_bridge.solver.kernels.rules import playable
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either


@inlined
def legal_cards(trick: Trick, played: Played, place: int, compulsory_trumps: int) -> int:
    hand = trick.hands[place]
    legal = playable(hand, played.led, compulsory_trumps) if place else hand
    return either((hand & trick.forced) != 0, hand & trick.forced, legal)


@inlined
def failing_alike(card: int, refutation: int) -> int:
    """A card that failed as a mere small one fails for all the small ones of its suit."""
    suit = (FIRST_SUIT | 1) << lane_of(card)
    small = (lowest(refutation & PACK & suit) - 1) & suit
    return either((card & small) != 0, small, 0)


@inlined
def all_failed(refutations: int, legal: int, covered: int) -> int:
    """Cards under a floor that were left out only as equals of a higher one must stay so."""
    return refutations | (legal & below_floors(refutations) & ~covered)
