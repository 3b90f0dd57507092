"""The two networks, put to one seat's view."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import Rows, shuffled_layouts
from tui_bridge.play.reading.networks import Habits
from tui_bridge.support.compiled.kernel_cache import Kernels, load_kernels
from tui_bridge.support.stop import Stop

Logs = NDArray[np.float64]

WHIM = 0.02
"""The chance that a player ignores what experts do, so that no card rules a layout out."""
TRUST = 0.9
"""The power to which a card's chance is raised: one player's habits are not independent."""
_LAYOUTS_A_CHAIN = 16


def reading_kernels(stop: Stop | None = None) -> Kernels:
    return load_kernels("tui_bridge.play.kernels.entry", stop)


class Reader(Habits):
    """The habits as evidence of where the unseen cards lie."""

    def __init__(self, view: SeatView, stop: Stop | None = None) -> None:
        super().__init__(view, stop)
        self._kernels = reading_kernels(stop)
        self._unseen = [(seat - self._declarer) % 4 for seat in view.unseen_seats]

    def bid_layouts(self, count: int, chance: np.random.Generator) -> Rows:
        """About so many possible layouts, each as often as the bidding makes it likely."""
        starts = self._turned(shuffled_layouts(self._view, -(-count // _LAYOUTS_A_CHAIN), chance))
        drawn = np.empty((len(starts), _LAYOUTS_A_CHAIN, 4), np.int64)
        free, (profiles, patterns, _) = self._view.loose_cards.bits, self._bidding
        seats, seed = np.array(self._unseen), int(chance.integers(1 << 32))
        needed = len(starts) * self._kernels.fractions_needed(_LAYOUTS_A_CHAIN)
        luck = np.random.RandomState(seed).random_sample(needed)
        self._kernels.run_chains(starts, seats, free, profiles, patterns, luck, drawn)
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
        network = self._networks.CARD_NETWORK
        for turn, seat in enumerate(self._seats[:-1]):
            if (seat if seat % 2 else 0) in self._unseen:
                self._kernels.add_card_logs(turned, network, self._board, turn, WHIM, logs)
        return TRUST * logs

    def _turned(self, rows: Rows) -> Rows:
        return np.roll(rows, -self._declarer, axis=1)
