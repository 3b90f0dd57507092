"""The order of the cards in a misère's layouts, which the search learns as it goes.

The same few suits come up millions of times, so each card of each suit has a rating for each kind
of turn. It starts from a rule of thumb, and moves when the first card tried was the wrong one.
The order decides how long a search takes, never what it answers.
"""

from typing import Any

from tui_bridge.solver.kernels import misere_position
from tui_bridge.solver.kernels.cards import FIRST_SUIT, lane_of, lowest, suit_of
from tui_bridge.solver.kernels.hashing import row_of
from tui_bridge.solver.kernels.misere_position import EXIT, UNSAFE
from tui_bridge.solver.kernels.state import KILLER_BITS, State
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import count, lowest_index

_MIDDLE = 1 << 15
"""Ratings lie around this, in the table of `killers`. A card with 0 has none yet."""
_RANK = 20
"""What the rules of thumb count in."""
_LESSON = 32
_FADING = 7
"""Each lesson also pulls a rating to the middle, by its distance over 2 to this power."""


@inlined
def rate_cards(
    state: State, trick: Trick, played: Played, place: int, cards: int, ratings: Any
) -> int:
    """As `ordering.rate_cards`."""
    best = 0
    while cards:
        entry = _entry(state, trick, played, place, lowest(cards))
        if not state.killers[entry]:
            rule = _rule_of_thumb(state, trick, played, place, lowest(cards))
            state.killers[entry] = _MIDDLE + _RANK * rule
        rating = (int(state.killers[entry]) << 6) | lowest_index(cards)
        ratings[lowest_index(cards)] = rating
        best = max(best, rating)
        cards &= cards - 1
    return 1 << (best & 63)


@inlined
def learn(state: State, trick: Trick, played: Played, place: int, card: int, failed: int) -> None:
    """The card worked after those others had failed."""
    cards = card | failed
    while cards:
        entry = _entry(state, trick, played, place, lowest(cards))
        lesson = _LESSON if lowest(cards) == card else -_LESSON
        rating = int(state.killers[entry])
        if rating:
            state.killers[entry] = rating + lesson - ((rating - _MIDDLE) >> _FADING)
        cards &= cards - 1


@inlined
def _entry(state: State, trick: Trick, played: Played, place: int, card: int) -> int:
    """By the card's suit blurred, so that what is learnt serves all three games."""
    lane = lane_of(card)
    key = misere_position.blurred_suit(state, trick, card) | (card >> lane << 16)
    key |= ((played.cards >> lane) & FIRST_SUIT) << 32 | (3 * place + trick.declarer) << 48
    return row_of(key, KILLER_BITS)


@inlined
def _rule_of_thumb(state: State, trick: Trick, played: Played, place: int, card: int) -> int:
    rank, declarers = lowest_index(card) & 15, trick.hands[trick.declarer] & suit_of(card)
    facts = misere_position.suit_facts(state, trick, card)
    if card & played.led:
        # Play the highest card that still ducks; ahead of declarer, the lowest.
        may_duck = place == trick.declarer or played.winner == trick.declarer
        return -rank if place < trick.declarer else rank + 20 * (may_duck and card < played.best)
    if place == trick.declarer:
        if place:
            return rank + 20 * ((facts & UNSAFE) != 0) - 3 * count(declarers)
        return 10 * ((facts & EXIT) != 0) - rank
    if place:
        return rank + 4 * (declarers == 0)
    catches = facts & (EXIT << misere_position.other_way(trick.declarer))
    return 10 * (declarers != 0) + 10 * (catches != 0) - rank
