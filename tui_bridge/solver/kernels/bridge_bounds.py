"""Questions of bridge that are settled without playing a card."""

from tui_bridge.solver.kernels.cards import TOP_CARDS, TOP_RANK, length, top_cards
from tui_bridge.solver.kernels.cashing import (
    CROSS,
    LONGEST,
    PARTNER_STAYS,
    RUFFING,
    STAY,
    depth,
    plans_for,
    tricks,
)
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, YES, Trick
from tui_bridge.solver.kernels.trumps import side_trumps
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, either

_KING = 1 << (TOP_RANK - 1)


@inlined
def settle(state: State, trick: Trick) -> int:
    """A proof from the leader's quick tricks or the opponents' later ones, or UNDECIDED."""
    if trick.trumps:
        proof = _later_trumps(trick)
        return proof if proof != UNDECIDED else _quick_with_trumps(state, trick)
    proof = _cash(state, trick, 0, trick.need, False, False)
    return proof if proof != UNDECIDED else _later_tops(trick)


@inlined
def _quick_with_trumps(state: State, trick: Trick) -> int:
    mine, partners = trick.hands[0] & trick.trumps, trick.hands[2] & trick.trumps
    against = trick.trumps ^ mine ^ partners
    sure, floor = side_trumps(mine, partners, against, trick.need)
    if sure >= trick.need:
        return floor | YES
    longer = max(count(mine), count(partners))
    ruffs, crossed = against != 0, False
    # Drawing trumps makes all of the longer holding, and frees the side suits.
    to_draw = _longer_opponent(trick, 0)
    plans = plans_for(state, mine, partners, trick.shape, min(to_draw, LONGEST))
    if ruffs and max(tricks(plans, STAY), tricks(plans, CROSS)) >= to_draw:
        crossed = tricks(plans, STAY) < to_draw
        sure, floor, ruffs = longer, top_cards(depth(plans, int(crossed))), False
        if sure >= trick.need:
            return floor | YES
    # Past this many side winners, one of us would have to ruff the other's.
    if trick.need - sure > trick.left - longer:
        return UNDECIDED
    return _cash(state, trick, 16, trick.need - sure, ruffs, crossed) | floor


@inlined
def _cash(state: State, trick: Trick, first: int, need: int, ruffs: bool, crossed: bool) -> int:
    """Cash the suits from lane `first` on: the leader's, then an entry, then partner's."""
    alone = alone_floors = together = together_floors = 0
    entry_gain, entry_lane, entry_floor = -99, 0, 0
    for lane in range(first, 64, 16):
        plans = plans_for(
            state,
            trick.hands[0] >> lane,
            trick.hands[2] >> lane,
            trick.shape >> lane,
            _opponents(trick, lane, ruffs),
        )
        own = either(crossed, PARTNER_STAYS, STAY)
        alone_floors |= either(alone < need, top_cards(depth(plans, own)) << lane, 0)
        alone += tricks(plans, own)
        better = either(tricks(plans, PARTNER_STAYS) > tricks(plans, STAY), PARTNER_STAYS, STAY)
        together += tricks(plans, better)
        together_floors |= top_cards(depth(plans, better)) << lane
        gain = either(tricks(plans, CROSS) > 0, tricks(plans, CROSS) - tricks(plans, better), -99)
        entry_lane = either(gain > entry_gain, lane, entry_lane)
        entry_floor = either(gain > entry_gain, top_cards(depth(plans, CROSS)), entry_floor)
        entry_gain = max(gain, entry_gain)
    if alone >= need:
        return alone_floors | YES
    if together + entry_gain >= need and not crossed:
        return (together_floors & ~(0xFFFF << entry_lane)) | (entry_floor << entry_lane) | YES
    return UNDECIDED


@inlined
def _longer_opponent(trick: Trick, lane: int) -> int:
    return max(length(trick.shape, lane, 1), length(trick.shape, lane, 3))


@inlined
def _opponents(trick: Trick, lane: int, ruffs: bool) -> int:
    if not ruffs:
        return min(_longer_opponent(trick, lane), LONGEST)
    second = either((trick.hands[1] & trick.trumps) != 0, length(trick.shape, lane, 1), LONGEST)
    fourth = either((trick.hands[3] & trick.trumps) != 0, length(trick.shape, lane, 3), LONGEST)
    return RUFFING + min(second, fourth, LONGEST)


@inlined
def _later_trumps(trick: Trick) -> int:
    second, fourth = trick.hands[1] & trick.trumps, trick.hands[3] & trick.trumps
    wanted = trick.left - trick.need + 1
    if max(count(second), count(fourth)) < wanted:
        return UNDECIDED
    sure, floor = side_trumps(second, fourth, trick.trumps ^ second ^ fourth, wanted)
    if sure >= wanted:
        return floor | NO
    if wanted == 1 and (_guards(second, trick.hands[0]) or _guards(fourth, trick.hands[2])):
        return _KING | NO
    return UNDECIDED


@inlined
def _guards(trumps: int, hand_before: int) -> bool:
    """Whether a guarded second trump sits over the top one."""
    return (trumps & _KING) != 0 and trumps != _KING and (hand_before & (_KING << 1)) != 0


@inlined
def _later_tops(trick: Trick) -> int:
    """With no trumps: the opponents top every suit that can be led, and one may cash them all."""
    tops = ((trick.hands[0] + (TOP_CARDS << 1) - (TOP_CARDS >> TOP_RANK)) >> 1) & TOP_CARDS
    if tops & (trick.hands[0] | trick.hands[2]):
        return UNDECIDED
    in_one_hand = (tops & trick.hands[1]) == 0 or (tops & trick.hands[3]) == 0
    sure = count(tops) if in_one_hand else 1
    return tops | NO if sure > trick.left - trick.need else UNDECIDED
