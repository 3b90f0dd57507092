"""Selfish play from the start of a trick: each of three hands takes as few tricks as it can.

A card is the bit 4 * (the live cards under it) + suit, so gaps close after every trick, and the
order of the bits is the order in which equally good cards are preferred. A result has four bits
for each hand's tricks, the leader's lowest. `selfish.py` states the rule, and lays out the memory.
"""

from tui_bridge.support.compiled.jit import c_function, inlined, kernel, stop_is_set
from tui_bridge.support.compiled.machine import (
    call,
    highest_index,
    lowest_index,
    shift_down,
    words_at,
    wrapping_times,
)

HEADER = 4
"""Words before the table, whose entries are a position and its result."""
_SEARCH, _STOP, _SHIFT = 0, 1, 2
_SPADES = 0x11111111
_WORST = 0xFFF
_SCRAMBLE = 0x2545F4914F6CDD1D

Three = tuple[int, int, int]


@inlined
def _suit_of(card: int) -> int:
    return _SPADES << (lowest_index(card) & 3)


@inlined
def _choices(hand: int, suit: int) -> int:
    """The top card of each sequence that may be played."""
    legal = hand & suit if hand & suit else hand
    return legal & ~(legal >> 4)


@inlined
def _preferred(cards: int, suit: int, best: int) -> int:
    """The highest that goes under the trick's best card, or else the highest."""
    ducks = cards & suit & (best - 1)
    return 1 << highest_index(ducks if ducks else cards)


@inlined
def _closed(hand: int, card: int) -> int:
    """Without a card, those over it having moved down."""
    moved = _suit_of(card) & -card
    return (hand & ~moved) | ((hand & moved & ~card) >> 4)


@inlined
def _after(hand: int, cards: Three) -> int:
    high, low = max(cards[0], cards[1], cards[2]), min(cards[0], cards[1], cards[2])
    middle = (cards[0] | cards[1] | cards[2]) ^ high ^ low
    return _closed(_closed(_closed(hand, high), middle), low)


@inlined
def _gather(address: int, hands: Three, cards: Three, suit: int) -> int:
    """Give the trick to its winner, and turn the result from there back to this leader."""
    best = max(cards[0], cards[1] & suit, cards[2] & suit)
    a, b, c = _after(hands[0], cards), _after(hands[1], cards), _after(hands[2], cards)
    turn = 0
    if best == cards[1]:
        a, b, c, turn = b, c, a, 4
    elif best == cards[2]:
        a, b, c, turn = c, a, b, 8
    result: int = 1 + (call(words_at(address)[_SEARCH], (address, a, b, c)) if a else 0)
    return ((result << turn) | (result >> (12 - turn))) & _WORST


@inlined
def _third_hand(address: int, hands: Three, lead: int, second: int, suit: int) -> int:
    cards, best = _choices(hands[2], suit), _WORST
    while cards and best & 0xF00:
        card = _preferred(cards, suit, max(lead, second & suit))
        cards ^= card
        result = _gather(address, hands, (lead, second, card), suit)
        if (result & 0xF00) < (best & 0xF00):
            best = result
    return best


@inlined
def _second_hand(address: int, hands: Three, lead: int) -> int:
    suit = _suit_of(lead)
    cards, best = _choices(hands[1], suit), _WORST
    while cards and best & 0xF0:
        card = _preferred(cards, suit, lead)
        cards ^= card
        result = _third_hand(address, hands, lead, card, suit)
        if (result & 0xF0) < (best & 0xF0):
            best = result
    return best


@inlined
def _lead(address: int, hands: Three) -> int:
    cards, best = hands[0] & ~(hands[0] << 4), _WORST
    while cards and best & 0xF:
        card = cards & -cards
        cards ^= card
        result = _second_hand(address, hands, card)
        if (result & 0xF) < (best & 0xF):
            best = result
    return best


@c_function
def search(address: int, leader: int, second: int, third: int) -> int:
    """After a stop the result means nothing, and nor does the table."""
    memory, key = words_at(address), (leader | third) | ((second | third) << 32)
    place = HEADER + 2 * shift_down(wrapping_times(key, _SCRAMBLE), memory[_SHIFT])
    if memory[place] != key and not stop_is_set(memory[_STOP]):
        result = _lead(address, (leader, second, third))
        memory[place], memory[place + 1] = key, result
    found: int = memory[place + 1]
    return found


@kernel("i8(i8, i8, i8, i8)")
def selfish_tricks(address: int, leader: int, second: int, third: int) -> int:
    result: int = call(words_at(address)[_SEARCH], (address, leader, second, third))
    return result
