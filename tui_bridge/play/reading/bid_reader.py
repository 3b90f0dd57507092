"""What a preferans contract tells a defender of declarer's ten cards and of the discard.

A layout is likely if declarer's hand counts about the tricks that were named, and no other
discard or trump suit would have counted more. None is ruled out.
"""

from itertools import accumulate, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import PREFERANS, SEATS, SUITS, Hand, Strain, Suit
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import Rows, equal_choices
from tui_bridge.play.reading.counting import BASE, Hands, Tricks, hand_tricks, suit_tricks

Weights = NDArray[np.float64]

_LEAST, _MOST, _EDGE = 0.2, 1.2, 0.2
"""The counts on which a level is named, in tricks over it, and how blurred those limits are."""
_FORCED_SIX = 0.3
"""How much weaker a six may be: after a poor talon there is nothing lower to name."""
_REGRET, _MOST_REGRET = 0.15, 1.2
"""The tricks, thrown away by the discard, that make it e times rarer; and where that stops."""
_NOT_LOWEST = 0.25
"""The odds on laying away a card rather than a lower one of its suit."""
_LOSS = 0.3
"""As `_REGRET`, for a first guess that looks at each suit alone."""
_CANDIDATES = 4

# What a suit adds to a layout is packed in one key, so that keys add up: the cards kept, the cards
# laid away, and the count in steps. Sums that overflow a field only grow too large to be drawn.
_STEPS_A_TRICK, _LOWEST_COUNT = 4, -4.5
_LAID = 32 * _STEPS_A_TRICK
_KEPT = 9 * _LAID
_WHOLE = PREFERANS.hand_size * _KEPT + 2 * _LAID


class _Ways(NamedTuple):
    """Every way in which declarer may have kept some cards of a suit and laid others away."""

    kept: Hands
    laid: Hands
    keys: NDArray[np.int64]
    weights: Weights


class BidReader:
    """For a view whose `basis_of` is the bid. It answers as `Reader` does in bridge."""

    def __init__(self, view: SeatView) -> None:
        assert view.contract and view.declarer
        self._view, self._declarer, self._level = view, view.declarer, view.contract.level

    def bid_layouts(self, count: int, chance: np.random.Generator) -> Rows:
        """So many possible layouts, each about as often as the contract makes it likely."""
        view = self._view
        kept, laid = self._candidates(_CANDIDATES * count, chance)
        guessed = np.prod([self._ease(kept, laid, suit) for suit in SUITS], axis=0)
        weights = self._sense(kept, laid) / guessed
        picks = chance.choice(len(kept), count, p=weights / weights.sum())
        rows = np.tile([view.deal[seat].bits for seat in SEATS], (count, 1))
        rows[:, self._declarer] = kept[picks]
        for partner in set(view.unseen_seats) - {self._declarer}:
            rows[:, partner] = PREFERANS.pack.bits - rows.sum(axis=1) - laid[picks]
        return rows

    def bidding_logs(self, rows: Rows) -> Weights:
        """The log-likelihood of the contract and the discard in each layout, up to a constant."""
        kept, laid = rows[:, self._declarer], PREFERANS.pack.bits - rows.sum(axis=1)
        return np.log(self._fit(hand_tricks(kept, self._view.strain)) * self._sense(kept, laid))

    def play_logs(self, rows: Rows) -> Weights:
        """Of the cards played only restricted choice is read."""
        return -np.log(equal_choices(self._view, rows))

    def _fit(self, tricks: Tricks) -> Weights:
        over = tricks - self._level
        least = _LEAST - _FORCED_SIX * (self._level == PREFERANS.levels[0])
        too_weak, too_strong = np.exp((least - over) / _EDGE), np.exp((over - _MOST) / _EDGE)
        fit: Weights = 1 / ((1 + too_weak) * (1 + too_strong))
        return fit

    def _sense(self, kept: Hands, laid: Hands) -> Weights:
        """How likely the discard and the strain are, given the twelve cards."""
        strain = self._view.strain
        regret = _best_count(kept | laid, strain) - hand_tricks(kept, strain)
        if trump := strain.trump:
            lengths = _lengths(kept)
            is_odd = (_in_suit(laid, trump) > 0) | (lengths[trump] < lengths.max(axis=0))
            regret[is_odd] = _MOST_REGRET
        odds: Weights = np.exp(-regret.clip(0, _MOST_REGRET) / _REGRET)
        for suit in SUITS:
            odds *= _lowness(kept, laid, suit)
        return odds

    def _ease(self, kept: Hands, laid: Hands, suit: Suit) -> Weights:
        """One suit's share of a guess at `_sense`, from what the discard costs in that suit."""
        strain = self._view.strain
        loss = suit_tricks(kept | laid, suit, strain) - suit_tricks(kept, suit, strain)
        if suit is strain.trump:
            loss = np.where(_in_suit(laid, suit), _MOST_REGRET, 0.0)
        ease: Weights = np.exp(-loss.clip(0, None) / _LOSS) * _lowness(kept, laid, suit)
        return ease

    def _candidates(self, count: int, chance: np.random.Generator) -> tuple[Hands, Hands]:
        """Hands and discards by `_fit` and `_ease`: first the sum of the keys, then each suit."""
        suits = [self._ways(suit) for suit in SUITS]
        *sums, whole = accumulate(suits, _with_suit, initial=np.eye(1, _WHOLE + _LAID)[0])
        counts = BASE + len(SUITS) * _LOWEST_COUNT + np.arange(_LAID) / _STEPS_A_TRICK
        left = _WHOLE + _draw(whole[_WHOLE:] * self._fit(counts), count, chance)
        kept, laid = np.zeros((2, count), np.int64)
        for ways, earlier in reversed([*zip(suits, sums, strict=True)]):
            picks = np.zeros(count, np.int64)
            for total, times in zip(*np.unique(left, return_counts=True), strict=True):
                rest = total - ways.keys
                weights = ways.weights * earlier[rest.clip(0)] * (rest >= 0)
                picks[left == total] = _draw(weights, times, chance)
            kept, laid, left = (
                kept | ways.kept[picks],
                laid | ways.laid[picks],
                left - ways.keys[picks],
            )
        return kept, laid

    def _ways(self, suit: Suit) -> _Ways:
        view, declarer = self._view, self._declarer
        holders = [seat for seat in view.unseen_seats if suit not in view.voids[seat]]
        shown = Hand.of(card for seat, card in view.turns if seat is declarer).suit(suit)
        kept, laid = np.array([shown.bits]), np.zeros(1, np.int64)
        for card in view.unseen_cards.suit(suit):
            has_room = np.bitwise_count(laid) < 2
            places = [(kept[has_room], laid[has_room] | 1 << card)]
            if declarer in holders:
                places.append((kept | 1 << card, laid))
            if set(holders) - {declarer} and card not in view.talon:
                places.append((kept, laid))
            kept, laid = np.hstack(places)
        steps = (suit_tricks(kept, suit, view.strain) - _LOWEST_COUNT) * _STEPS_A_TRICK
        keys = _size(kept) * _KEPT + _size(laid) * _LAID + steps.round().astype(np.int64)
        return _Ways(kept, laid, keys, self._ease(kept, laid, suit))


def _with_suit(sums: Weights, ways: _Ways) -> Weights:
    """The weight of each sum of keys, with one more suit."""
    own = np.bincount(ways.keys, ways.weights)
    ours, theirs = np.flatnonzero(own), np.flatnonzero(sums)
    keys, weights = np.add.outer(ours, theirs), np.outer(own[ours], sums[theirs])
    return np.bincount(keys.ravel(), weights.ravel(), len(sums))[: len(sums)].astype(float)


def _draw(weights: Weights, count: int, chance: np.random.Generator) -> NDArray[np.int64]:
    reach = weights.cumsum()
    picks: NDArray[np.int64] = reach.searchsorted(chance.random(count) * reach[-1], side="right")
    return picks


def _best_count(twelves: Hands, named: Strain) -> Tricks:
    """After laying away the lowest cards of any suits, with these trumps or a longest suit."""
    lengths = _lengths(twelves)
    tens = np.array(
        [
            _less_lowest(_less_lowest(twelves, first), second)
            for first, second in combinations_with_replacement(SUITS, 2)
        ]
    )
    best = np.full(len(twelves), -np.inf)
    for strain in map(Strain, SUITS) if named.trump else [named]:
        trump = strain.trump
        is_choice = (_size(tens) == PREFERANS.hand_size) & (_in_suit(twelves - tens, trump) == 0)
        if trump and strain is not named:
            is_choice &= lengths[trump] == lengths.max(axis=0)
        best = np.maximum(best, np.where(is_choice, hand_tricks(tens, strain), -np.inf).max(axis=0))
    return best


def _lowness(kept: Hands, laid: Hands, suit: Suit) -> Weights:
    ours = _in_suit(kept, suit)
    over_lowest = _in_suit(laid, suit) & -(ours & -ours)
    return np.power(_NOT_LOWEST, _size(over_lowest))


def _less_lowest(hands: Hands, suit: Suit) -> Hands:
    holdings = _in_suit(hands, suit)
    return hands ^ (holdings & -holdings)


def _in_suit(hands: Hands, suit: Suit | None) -> Hands:
    return hands & (PREFERANS.pack.suit(suit).bits if suit else 0)


def _lengths(hands: Hands) -> NDArray[np.int64]:
    return np.array([_size(_in_suit(hands, suit)) for suit in SUITS])


def _size(hands: Hands) -> NDArray[np.int64]:
    return np.bitwise_count(hands).astype(np.int64)
