"""Questions of bridge that are settled without playing a card."""

from tui_bridge.solver.kernels.cards import TOP_CARDS, TOP_RANK, top_cards
from tui_bridge.solver.kernels.losers import loser_with_trumps, losers_at_no_trump
from tui_bridge.solver.kernels.quick_tricks import cash
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, Trick
from tui_bridge.solver.kernels.trump_facts import depth_for, trump_facts
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count

_ALL_SUITS, _SIDE_SUITS = -1, ~0xFFFF


@inlined
def settle(state: State, trick: Trick) -> int:
    """A proof from sure trumps, quick tricks or sure losers, or UNDECIDED."""
    if not trick.trumps:
        proof = cash(state, trick, _ALL_SUITS, trick.need, 0, 0)
        if proof == UNDECIDED:
            proof = _later_tops(trick)
        return proof if proof != UNDECIDED else losers_at_no_trump(trick)
    facts = trump_facts(state, trick)
    ours = depth_for(facts.ours, trick.need)
    theirs = depth_for(facts.theirs, trick.left - trick.need + 1)
    if ours | theirs:
        return top_cards((ours | theirs) - 1) | (ours != 0)
    proof = loser_with_trumps(trick)
    if proof != UNDECIDED:
        return proof
    # Past this many side winners, one of us would have to ruff the other's.
    winners = trick.need - facts.sure
    if winners > trick.left - facts.longer:
        return UNDECIDED
    return cash(state, trick, _SIDE_SUITS, winners, facts.ruffers, facts.crossed) | facts.floors


@inlined
def _later_tops(trick: Trick) -> int:
    """With no trumps: the opponents top every suit that can be led, and one may cash them all."""
    tops = ((trick.hands[0] + (TOP_CARDS << 1) - (TOP_CARDS >> TOP_RANK)) >> 1) & TOP_CARDS
    if tops & ~trick.sides:
        return UNDECIDED
    in_one_hand = (tops & trick.pairs) == 0 or (tops & ~trick.pairs) == 0
    sure = count(tops) if in_one_hand else 1
    return tops | NO if sure > trick.left - trick.need else UNDECIDED
