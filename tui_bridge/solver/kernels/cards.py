"""Cards as bits of a word.

A word has a 16-bit lane for each suit, trumps first. Ranks are relative: at a trick's start the
best card left in a suit is bit 13 of its lane and the others follow without a gap, so cards of
equal worth are neighbours. A *shape* has the same lanes, with four bits of length for each hand.
"""

from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import (
    HAS_BMI2,
    count,
    deposit_bits,
    either,
    extract_bits,
    highest_index,
    lowest_index,
    shift_down,
)

TOP_RANK = 13
EACH_SUIT = 0x0001_0001_0001_0001
FIRST_SUIT = 0x3FFE
PACK = FIRST_SUIT * EACH_SUIT
TOP_CARDS = EACH_SUIT << TOP_RANK

Hands = tuple[int, int, int, int]


@inlined
def lowest(cards: int) -> int:
    return cards & -cards


@inlined
def is_several(cards: int) -> bool:
    return (cards & (cards - 1)) != 0


@inlined
def highest(cards: int) -> int:
    return 1 << highest_index(cards)


@inlined
def lane_of(card: int) -> int:
    """The first bit of a card's lane."""
    return lowest_index(card) & 48


@inlined
def suit_of(card: int) -> int:
    return FIRST_SUIT << lane_of(card)


@inlined
def above(card: int) -> int:
    """The places over a card in its suit."""
    return suit_of(card) & -(card << 1)


@inlined
def run_tops(cards: int) -> int:
    """One card for each run of equals."""
    return cards & ~(cards >> 1)


@inlined
def top_cards(number: int) -> int:
    """So many cards from the top of the first suit."""
    return FIRST_SUIT & ~(FIRST_SUIT >> number)


@inlined
def top_run(holding: int) -> int:
    """How many of the first suit's top cards a holding has without a break."""
    return TOP_RANK - highest_index(~holding & (FIRST_SUIT | 1))


@inlined
def below_floors(floors: int) -> int:
    """In each suit the places under the lowest of `floors`; all of a suit that has none."""
    guarded = (floors & PACK) | (TOP_CARDS << 1)
    return (guarded - EACH_SUIT) & ~guarded & PACK


@inlined
def lowest_of_suits(cards: int) -> int:
    return cards & ~((cards | (TOP_CARDS << 1)) - EACH_SUIT)


@inlined
def nth_lowest(cards: int, number: int) -> int:
    """The card with so many under it, or 0."""
    if HAS_BMI2:
        return deposit_bits(1 << number, cards)
    for _ in range(number):
        cards &= cards - 1
    return lowest(cards)


@inlined
def length(shape: int, lane: int, place: int) -> int:
    return (shape >> (lane + 4 * place)) & 15


@inlined
def lengths_of(hand: int) -> int:
    """A hand's part of a shape, as if it were the leader's."""
    lengths = 0
    for lane in range(0, 64, 16):
        lengths |= count((hand >> lane) & FIRST_SUIT) << lane
    return lengths


@inlined
def turned_shape(shape: int, leader: int, players: int) -> int:
    """The shape with another hand first. Lengths past the last player are dropped."""
    seats = ((1 << (4 * players)) - 1) * EACH_SUIT
    staying = ((1 << (4 * (players - leader))) - 1) * EACH_SUIT
    earlier = (shape << (4 * (players - leader))) & (seats & ~staying)
    return (shift_down(shape, 4 * leader) & staying) | earlier


@inlined
def close_gaps(cards: int, gone: int, before: int, after: int) -> int:
    """Renumber `cards` when `gone` leave the live cards `before`, whose places become `after`."""
    if HAS_BMI2:
        return deposit_bits(extract_bits(cards, before ^ gone), after)
    while gone:
        gap = lowest(gone)
        under = suit_of(gap) & (gap - 1)
        cards = (cards & ~(under | gap)) | ((cards & under) << 1)
        gone ^= gap
    return cards


@inlined
def open_gaps(cards: int, gone: int, before: int, after: int) -> int:
    """The reverse of `close_gaps`. Bits outside `after` are dropped."""
    if HAS_BMI2:
        return deposit_bits(extract_bits(cards, after), before ^ gone)
    cards &= after
    while gone:
        gap = highest(gone)
        moved = suit_of(gap) & (gap | (gap - 1))
        cards = (cards & ~moved) | ((cards & moved) >> 1)
        gone ^= gap
    return cards


@inlined
def to_real(cards: int, real: int, live: int) -> int:
    """Relative cards by their real ranks, given the live cards in both forms."""
    if HAS_BMI2:
        return deposit_bits(extract_bits(cards, live), real)
    return _renamed(cards, live, real)


@inlined
def _renamed(cards: int, old: int, new: int) -> int:
    renamed = 0
    while cards & old:
        renamed |= either((cards & lowest(old)) != 0, lowest(new), 0)
        old &= old - 1
        new &= new - 1
    return renamed
