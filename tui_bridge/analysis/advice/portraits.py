"""What each hidden hand probably looks like."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.advice.result import Portrait
from tui_bridge.game import SUITS, Card, Hand, Seat
from tui_bridge.game.cards import TEN
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.sample import Weighed

_USUAL_SHARES = (0.1, 0.9)


def portraits(view: SeatView, layouts: Weighed) -> dict[Seat, Portrait]:
    shares = layouts.weights / layouts.weights.sum()
    return {seat: _portrait(view, layouts.rows[:, seat], shares) for seat in view.unseen_seats}


def _portrait(view: SeatView, hands: NDArray[np.int64], shares: NDArray[np.float64]) -> Portrait:
    cards = view.dealt_cards
    chances: dict[Card, float] = {}
    points = np.zeros(len(hands), np.int64)
    for card in cards:
        holds = (hands >> card) & 1
        chances[card] = min(1.0, float(shares @ holds))
        points += holds * Hand.of([card]).hcp
    least, most = np.searchsorted(np.bincount(points, shares).cumsum(), _USUAL_SHARES).tolist()
    return Portrait(
        float(shares @ points),
        (least, most),
        {suit: sum(chances[card] for card in cards.suit(suit)) for suit in SUITS},
        {card: chances[card] for card in view.unseen_cards if card.rank > TEN},
    )
