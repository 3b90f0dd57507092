"""The line in which each seat plays for itself.

A seat plays the card that leaves it the fewest tricks, given that all three go on in the same way.
Of cards that are equal for itself it takes the first in `in_order_of_habit`. Another habit would
share out the others' tricks differently, so this is one line of several.
"""

from collections import Counter

import numpy as np

from tui_bridge.game import Card, Hand, Position, Seat
from tui_bridge.solver.all_pass.habit import height, in_order_of_habit
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.stop import Stop

_MOST_TABLE_BITS = 21


def selfish_line(position: Position, stop: Stop | None = None) -> list[Card]:
    """From here to the end."""
    search, line = Selfish(position.tricks_left, stop or Stop()), []
    while not position.is_over:
        line.append(search.best(position)[0])
        position = position.play(line[-1])
    return line


class Selfish:
    """A search with its table, which serves any deal. It is spent once it has been stopped."""

    def __init__(self, tricks: int, stop: Stop) -> None:
        self._kernels = load_kernels("tui_bridge.solver.all_pass.kernels.entry", stop)
        self._stop, bits = stop, min(2 * tricks + 2, _MOST_TABLE_BITS)
        self._memory = np.zeros(self._kernels.HEADER + (2 << bits), np.int64)
        self._memory[:3] = self._kernels.search.address, stop.address, 64 - bits

    def best(self, position: Position) -> tuple[Card, Counter[Seat]]:
        """The card to play, and each seat's tricks in the end."""
        choices = ((card, self.tricks(position.play(card))) for card in in_order_of_habit(position))
        return min(choices, key=lambda choice: choice[1][position.to_play])

    def tricks(self, position: Position) -> Counter[Seat]:
        """The kernel takes over at the first free lead."""
        if position.led_suit and not position.is_over:
            return self.best(position)[1]
        tricks = Counter(trick.winner for trick in position.tricks)
        if not position.is_over:
            second = position.deal.after(position.to_play)
            seats, live = (
                (position.to_play, second, position.deal.after(second)),
                position.live_bits,
            )
            hands = (
                sum(1 << height(card, Hand(live)) for card in position.hands[s]) for s in seats
            )
            result = self._kernels.selfish_tricks(self._memory.ctypes.data, *hands)
            self._stop.check()
            tricks.update({seat: (result >> (4 * place)) & 15 for place, seat in enumerate(seats)})
        return tricks
