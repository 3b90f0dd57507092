"""The two networks, put to one seat's view."""

from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import Card
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import Rows, shuffled_layouts
from tui_bridge.play.reading.basis import readable_auction
from tui_bridge.play.reading.networks import card_network, read_bidding
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.stop import Stop

Logs = NDArray[np.float64]

WHIM = 0.02
"""The chance that a player ignores what experts do, so that no card rules a layout out."""
TRUST = 0.9
"""The power to which a card's chance is raised: one player's habits are not independent."""
_LAYOUTS_A_CHAIN = 16


def reading_kernels(stop: Stop | None = None) -> ModuleType:
    return load_kernels("tui_bridge.play.kernels.entry", stop)


class Reader:
    """For a view whose `basis_of` is not random. The kernels count seats from declarer."""

    def __init__(self, view: SeatView, stop: Stop | None = None) -> None:
        contract, declarer = view.contract, view.declarer
        assert contract and declarer
        self._view, self._declarer, self._kernels = view, declarer, reading_kernels(stop)
        self._bidding = read_bidding(readable_auction(view), contract, declarer, view.vulnerable)
        self._unseen = [(seat - declarer) % 4 for seat in view.unseen_seats]
        seats = np.array([*(turn.seat for turn in view.turns), view.to_play], np.int8)
        self._seats = (seats - np.int8(declarer)) % 4
        terms = int(view.strain), contract.level, min(contract.doubles, 1)
        dummy, cards = view.deal[declarer.partner].bits, np.array(view.played, np.int8)
        self._board = (*terms, dummy, self._seats, cards, self._bidding.expected)

    def card_chances(self) -> dict[Card, float]:
        """How often an expert would play each legal card now."""
        view = self._view
        closed = view.deal[view.seat].bits
        chances = self._kernels.card_chances(closed, card_network(), self._board, len(view.turns))
        return {card: float(chances[card]) for card in view.legal_cards()}

    def bid_layouts(self, count: int, chance: np.random.Generator) -> Rows:
        """About so many possible layouts, each as often as the bidding makes it likely."""
        starts = self._turned(shuffled_layouts(self._view, -(-count // _LAYOUTS_A_CHAIN), chance))
        drawn = np.empty((len(starts), _LAYOUTS_A_CHAIN, 4), np.int64)
        free, (profiles, patterns, _) = self._view.loose_cards.bits, self._bidding
        seats, seed = np.array(self._unseen), int(chance.integers(1 << 32))
        self._kernels.run_chains(starts, seats, free, profiles, patterns, seed, drawn)
        return np.roll(drawn.reshape(-1, 4), self._declarer, axis=1)

    def bidding_logs(self, rows: Rows) -> Logs:
        """The log-likelihood of the bidding in each layout, up to a constant."""
        logs, turned, (profiles, patterns, _) = (
            np.zeros(len(rows)),
            self._turned(rows),
            self._bidding,
        )
        for seat in self._unseen:
            self._kernels.add_fits(turned, seat, profiles, patterns, logs)
        return logs

    def play_logs(self, rows: Rows) -> Logs:
        """Likewise of the cards that unseen players chose, dummy's among them."""
        logs, turned = np.zeros(len(rows)), self._turned(rows)
        for turn, seat in enumerate(self._seats[:-1].tolist()):
            if (seat if seat % 2 else 0) in self._unseen:
                self._kernels.add_card_logs(turned, card_network(), self._board, turn, WHIM, logs)
        return TRUST * logs

    def _turned(self, rows: Rows) -> Rows:
        return np.roll(rows, -self._declarer, axis=1)
