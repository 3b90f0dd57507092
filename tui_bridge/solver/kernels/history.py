"""What this deal has taught about each card, as a correction to the network's rating.

When a card works after others failed, it gains what they lose, the more so the longer that took.
Unlike a killer, that carries over to turns with other cards, and to other layouts of the deal.
"""

from typing import Any

from tui_bridge.solver.kernels.cards import FIRST_SUIT, lane_of, lowest, to_real
from tui_bridge.solver.kernels.hashing import row_of
from tui_bridge.solver.kernels.ordering import best_rated
from tui_bridge.solver.kernels.state import HISTORY_BITS, State
from tui_bridge.solver.kernels.trick import Played, Trick
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import (
    count,
    highest_index,
    keep_out_of_line,
    lowest_index,
)

Turn = tuple[int, int, int, int]
"""The live cards at their real and relative ranks, the real hand, and the kind of turn."""

_FEWEST_TRICKS = 8
"""With fewer left, a better order saves less than it costs."""
_FEWEST_NODES = 32
"""Cards that failed more quickly teach nothing."""
_LESSON = 6
"""For so many nodes, and again for each doubling."""
_MOST = 256
"""Lessons shrink as a correction nears this."""


@inlined
def corrected(
    state: State, trick: Trick, played: Played, place: int, best: int, cards: int, ratings: Any
) -> int:
    """Add to the ratings of `ordering.rate_cards`. Returns the card that is best now."""
    if trick.left < _FEWEST_TRICKS:
        return best
    return _correct(state, _turn_of(trick, played, place), cards, ratings)


@inlined
def learn(
    state: State, trick: Trick, played: Played, place: int, card: int, failed: int, nodes: int
) -> None:
    """The card worked after those others had failed, in so many nodes."""
    # A blank of `deferring` is no live card.
    if nodes >= _FEWEST_NODES and trick.left >= _FEWEST_TRICKS and card & trick.live:
        _learn(state, _turn_of(trick, played, place), card, failed, nodes)


@inlined
def _turn_of(trick: Trick, played: Played, place: int) -> Turn:
    """In following suit, it also matters who is winning and with what."""
    hand, kind = trick.hands[place], place
    if hand & played.led:
        best = lowest_index(to_real(played.best, trick.real, trick.live))
        kind += 4 * (4 * best + played.winner + 1)
    return trick.real, trick.live, to_real(hand, trick.real, trick.live), kind


@step
def _correct(state: State, turn: Turn, cards: int, ratings: Any) -> int:
    keep_out_of_line()
    rest = cards
    while rest:
        broad, narrow = _entries(turn, lowest(rest))
        ratings[lowest_index(rest)] += (state.history[broad] + state.history[narrow]) << 6
        rest &= rest - 1
    return best_rated(cards, cards, ratings)


@step
def _learn(state: State, turn: Turn, card: int, failed: int, nodes: int) -> None:
    keep_out_of_line()
    size, cards = _LESSON * (1 + highest_index(nodes // _FEWEST_NODES)), card | failed
    while cards:
        lesson = size if lowest(cards) == card else -size // count(failed)
        for entry in _entries(turn, lowest(cards)):
            state.history[entry] += lesson - state.history[entry] * size // _MOST
        cards &= cards - 1


@inlined
def _entries(turn: Turn, card: int) -> tuple[int, int]:
    """One for the card, and one for it with the rest of its holding and the suit's length."""
    real, live, hand, kind = turn
    lane, rank = lane_of(card), lowest_index(to_real(card, real, live))
    holding = ((hand >> lane) & FIRST_SUIT) | (count((live >> lane) & FIRST_SUIT) << 16)
    broad = kind << 20
    return row_of(broad, HISTORY_BITS) ^ rank, row_of(broad | holding, HISTORY_BITS) ^ rank
