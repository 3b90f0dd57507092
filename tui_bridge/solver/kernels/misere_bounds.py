"""Questions of a misère that are settled without playing a card."""

from tui_bridge.solver.kernels.cards import FIRST_SUIT, lowest
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, Trick
from tui_bridge.support.compiled.jit import inlined


@inlined
def settle_misere(trick: Trick) -> int:
    if trick.need == trick.left:
        return ducks_now(trick) if trick.declarer else exits_now(trick)
    return always_ducks(trick) if trick.declarer else UNDECIDED


@inlined
def _forced_over(trick: Trick, suit: int) -> int:
    """A defender's lowest card of a suit, if it is over declarer's lowest: the higher of two."""
    mine = lowest(trick.hands[trick.declarer] & suit)
    highest_low = max(
        lowest(trick.hands[0] & suit), lowest(trick.hands[1] & suit), lowest(trick.hands[2] & suit)
    )
    return highest_low if mine and highest_low > mine else 0


@inlined
def exits_now(trick: Trick) -> int:
    """On lead, declarer loses this trick in a suit where a defender has only higher cards."""
    for lane in range(0, 64, 16):
        winner = _forced_over(trick, FIRST_SUIT << lane)
        if winner:
            return winner | NO
    return UNDECIDED


@inlined
def ducks_now(trick: Trick) -> int:
    """Off lead, declarer loses this trick who can discard or duck in each suit that can be led."""
    floors = 0
    for lane in range(0, 64, 16):
        suit = FIRST_SUIT << lane
        if trick.hands[0] & suit and trick.hands[trick.declarer] & suit:
            winner = _forced_over(trick, suit)
            if not winner:
                return UNDECIDED
            floors |= winner
    return floors | NO


@inlined
def always_ducks(trick: Trick) -> int:
    """Off lead, declarer takes no trick who has a lower card for each one that can be led."""
    declarers, floors = trick.hands[trick.declarer], 0
    for lane in range(0, 64, 16):
        mine = declarers & (FIRST_SUIT << lane)
        theirs = (trick.live ^ declarers) & (FIRST_SUIT << lane)
        if mine:
            floors |= lowest(theirs)
        while mine and theirs:
            if lowest(mine) > lowest(theirs):
                return UNDECIDED
            mine &= mine - 1
            theirs &= theirs - 1
    return floors | NO
