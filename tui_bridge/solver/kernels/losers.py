"""Tricks that the leader's side must lose, as it has too few to play in the other suits.

A side can lead no more *rounds* of a suit than its longer holding has cards. If the suits that it
may safely lead have too few rounds, it has to open one that an opponent tops.
"""

from tui_bridge.solver.kernels.cards import EACH_SUIT, FIRST_SUIT, TOP_CARDS, TOP_RANK, lowest
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, either, shift_down, wrapping_times

_LENGTHS, _CARRIES = 15 * EACH_SUIT, 16 * EACH_SUIT


@inlined
def loser_with_trumps(trick: Trick) -> int:
    """For a side that needs every trick: a side suit that neither hand can be rid of in time.

    The other suits' rounds fall by one a trick at least, and a hand that is void in this suit
    would make them as many as the tricks left. So both must follow when it is led.
    """
    rounds = _rounds(trick)
    surplus = min(_total(rounds) - trick.left, 15)
    too_long = (rounds + (15 - surplus) * EACH_SUIT) & _CARRIES
    tops = (too_long << (TOP_RANK - 4)) & trick.sides
    return either((tops != 0) & (trick.need == trick.left), lowest(tops) | NO, UNDECIDED)


@inlined
def losers_at_no_trump(trick: Trick) -> int:
    """One opponent keeps enough winners, and cashes them as soon as one of their suits is led.

    Each guard but one may be squeezed out, which is allowed for as a round more.
    """
    rounds, spare = _rounds(trick), trick.left - trick.need
    if not spare:
        # With no entry in their suits there is no squeeze: they guard what the next leader holds.
        fails = _outside(rounds, trick.sides)[0] < trick.need
        return either(fails, (trick.sides & TOP_CARDS) | NO, UNDECIDED)
    for hand in (trick.hands[1], trick.hands[3]):
        winners = _top_runs(hand, spare + 1)
        safe, guards = _outside(rounds, winners)
        if (count(winners) > spare) & (safe + guards - 1 < trick.need) & (guards != 0):
            return winners | NO
    return UNDECIDED


@inlined
def losing_leads(trick: Trick) -> tuple[int, int]:
    """The leads that lose this trick by force, and the cards that this relies on."""
    leader, second, partner, fourth = trick.hands
    beaten = _from_best(trick.sides)
    may_ruff = either((partner & trick.trumps) != 0, ~_suits_of(partner), 0)
    losing = leader & beaten & ~(_suits_of(partner & ~beaten) | may_ruff)
    ruffed = either((second & trick.trumps) != 0, ~_suits_of(second), 0)
    ruffed |= either((fourth & trick.trumps) != 0, ~_suits_of(fourth), 0)
    ruffed &= ~may_ruff
    return losing | (leader & ruffed), beaten & ~(beaten >> 1) & _suits_of(losing) & ~ruffed


@inlined
def _suits_of(cards: int) -> int:
    held = (cards + FIRST_SUIT * EACH_SUIT) & (TOP_CARDS << 1)
    return held - (held >> TOP_RANK)


@inlined
def _from_best(cards: int) -> int:
    """In each suit, the best of the cards and all places under it."""
    cards |= cards >> 1
    cards |= (cards >> 2) & (0x3FFF * EACH_SUIT)
    cards |= (cards >> 4) & (0x0FFF * EACH_SUIT)
    return cards | ((cards >> 8) & (0x00FF * EACH_SUIT))


@inlined
def _outside(rounds: int, cards: int) -> tuple[int, int]:
    """The rounds of the suits that these cards do not top, and how many of ours they do top."""
    theirs = rounds & (((cards & TOP_CARDS) >> TOP_RANK) * 15)
    return _total(rounds ^ theirs), count((theirs + _LENGTHS) & _CARRIES)


@inlined
def _top_runs(hand: int, most: int) -> int:
    """The hand's unbroken top cards, no deeper than is needed to make so many."""
    runs = hand & TOP_CARDS
    for _ in range(3):
        runs |= either(count(runs) < most, hand & (runs >> 1), 0)
    return runs


@inlined
def _rounds(trick: Trick) -> int:
    mine, partners = trick.shape & _LENGTHS, (trick.shape >> 8) & _LENGTHS
    is_mine = (((mine | _CARRIES) - partners) >> 4) & EACH_SUIT
    return partners ^ ((mine ^ partners) & (is_mine * 15))


@inlined
def _total(lanes: int) -> int:
    return shift_down(wrapping_times(lanes, EACH_SUIT), 48)
