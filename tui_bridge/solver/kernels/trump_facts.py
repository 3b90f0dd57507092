"""What the trump suit alone tells at bridge. A search meets few such suits, so each is kept."""

from tui_bridge.solver.kernels.cards import FIRST_SUIT, TOP_RANK, highest, top_cards, top_run
from tui_bridge.solver.kernels.hashing import row_of
from tui_bridge.solver.kernels.quick_tricks import FOURTH_RUFFS, SECOND_RUFFS, drawing_trumps
from tui_bridge.solver.kernels.state import TRUMP_FACTS_BITS, State
from tui_bridge.solver.kernels.trick import Trick
from tui_bridge.solver.kernels.trumps import sure_trumps
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import (
    count,
    highest_index,
    record_viewer,
)

_NEVER = 15


class TrumpFacts:
    suit: int
    # For the leader's side and the other, four bits for each number of tricks: 0 if they are not
    # sure, or else one more than the number of top cards that they rely on.
    ours: int
    theirs: int
    # The trump tricks that go with side winners cashed now, and the cards that they rely on.
    sure: int
    floors: int
    longer: int  # of the leader's and partner's holdings
    ruffers: int  # the opponents whose trumps cannot be drawn
    crossed: int  # 1 if drawing trumps ends with partner


_facts_at = record_viewer(TrumpFacts)


@inlined
def trump_facts(state: State, trick: Trick) -> TrumpFacts:
    suit = (trick.shape & 0xFFFF) | (trick.sides & 0xFFFF) << 16 | (trick.pairs & 0xFFFF) << 32
    row = row_of(suit, TRUMP_FACTS_BITS)
    facts = _facts_at(state.address + 64 * row)
    if facts.suit != suit:
        _work_out(state, facts, suit, trick.trumps)
    return facts


@inlined
def depth_for(depths: int, tricks: int) -> int:
    return (depths >> (4 * tricks)) & 15


@step
def _work_out(state: State, facts: TrumpFacts, suit: int, trumps: int) -> None:
    sides, pairs = (suit >> 16) & FIRST_SUIT, suit >> 32
    hands = (trumps & ~sides & ~pairs, sides & ~pairs, pairs & ~sides, sides & pairs)
    leader, second, partner, fourth = hands
    facts.suit, facts.longer = suit, max(count(leader), count(partner))
    facts.ours = _sure_depths(leader, second, partner, fourth, 1)
    facts.theirs = _sure_depths(second, partner, fourth, leader, 0)
    alone = Trick(hands, sides, pairs, trumps, 0, suit & 0xFFFF, trumps, 0, 0, 0, 0)
    depth, crossed = drawing_trumps(state, alone, max(count(second), count(fourth)))
    if depth >= 0:
        # Drawing trumps makes all of the longer holding, and frees the side suits.
        facts.sure, facts.floors = facts.longer, top_cards(depth)
        facts.ruffers, facts.crossed = 0, crossed
        for tricks in range(1, facts.longer + 1):
            facts.ours |= (depth_for(facts.ours, tricks) == 0) * (depth + 1) << (4 * tricks)
    else:
        facts.sure, facts.floors = _whoever_leads(leader, partner, sides)
        facts.ruffers = (second != 0) * SECOND_RUFFS | (fourth != 0) * FOURTH_RUFFS
        facts.crossed = 0


@inlined
def _whoever_leads(one: int, other: int, against: int) -> tuple[int, int]:
    """Two partners also make their joint top trumps, up to the longer holding."""
    longer = one if count(one) >= count(other) else other
    sure, floor = sure_trumps(longer, against, count(longer))
    tops = min(top_run(one | other), count(longer))
    return (tops, top_cards(tops)) if tops > sure else (sure, floor)


@step
def _sure_depths(one: int, next_hand: int, other: int, last_hand: int, on_lead: int) -> int:
    depths = 0
    for tricks in range(1, max(count(one), count(other)) + 1):
        depth = min(
            _depth_relied_on(one, last_hand, next_hand, tricks, tricks - 1 + on_lead),
            _depth_relied_on(other, next_hand, last_hand, tricks, tricks - 1),
            tricks if top_run(one | other) >= tricks else _NEVER,
        )
        depths |= ((depth + 1) & 15) << (4 * tricks)
    return depths


@step
def _depth_relied_on(holding: int, under: int, over: int, tricks: int, leads: int) -> int:
    """How many top cards make so many tricks sure for a hand that may have to lead so often.

    A higher trump in the hand `over` it takes one of its good ones. One in the hand `under` it
    takes only a small one, unless this hand leads, as it otherwise plays later.
    """
    spare, good = count(holding) - tricks, 0
    if spare >= count(under | over):
        return 0
    while holding:
        card = highest(holding)
        holding ^= card
        good += 1
        above, below = count(over & -card), count(under & -card)
        if spare >= above + below and good - above - min(below, leads) >= tricks:
            return TOP_RANK + 1 - highest_index(card)
    return _NEVER
