"""Writing bridge boards by the million, when they differ only in their numbers and cards.

The writer itself writes a cycle of sixteen boards, and the rest are filled in after that pattern.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from tui_bridge.formats.writing import to_text
from tui_bridge.game import BRIDGE, SEATS, SUITS, Problem, Seat

_CYCLE = 16
_ANY_DEAL = [BRIDGE.pack.suit(suit).bits for suit in SUITS]
# A suit has 16 bits of a hand, with the ace at bit 14. Bit 1 is free to stand for a dot or a space.
_SIGNS = np.frombuffer((b"?AKQJT98765432.?" * 3 + b"?AKQJT98765432 ?") * len(SEATS), np.uint8)
_ENDS_OF_SUITS = 0x0002_0002_0002_0002
_TEXT_SIZE = len(BRIDGE.pack) + len(SUITS) * len(SEATS)


class Stencil:
    """`board` makes the problem of four `Hand.bits` and a number."""

    def __init__(
        self, board: Callable[[list[int], int], Problem], first: int, line_end: str = "\n"
    ) -> None:
        self._number, self._header = first, to_text([], "pbn")[0].replace("\n", line_end)
        self._pieces: list[tuple[str, str, str]] = []
        problems = [board(_ANY_DEAL, _CYCLE + n) for n in range(_CYCLE)]
        self._dealers = np.array([problem.dealer or Seat.NORTH for problem in problems])
        for problem, dealer in zip(problems, self._dealers, strict=True):
            text = to_text([problem], "pbn")[0].replace("\n", line_end).removeprefix(self._header)
            head, _, rest = text.partition(f'[Board "{problem.board}"]')
            middle, _, tail = rest.partition(problem.deal.format(SEATS[dealer]))
            self._pieces.append((f'{head}[Board "', f'"]{middle}{SEATS[dealer]}:', tail))

    def games(self, deals: NDArray[np.int64]) -> list[str]:
        """The next boards' texts. The very first starts with the file's header."""
        numbers = np.arange(self._number, self._number + len(deals))
        seats = (self._dealers[numbers % _CYCLE, np.newaxis] + np.arange(len(SEATS))) % len(SEATS)
        hands = _hands_text(np.take_along_axis(deals, seats, axis=1))
        games = []
        for n, number in enumerate(numbers.tolist()):
            head, middle, tail = self._pieces[number % _CYCLE]
            cards = hands[n * _TEXT_SIZE : (n + 1) * _TEXT_SIZE - 1]
            games.append(f"{head}{number}{middle}{cards}{tail}")
        if games:
            games[0], self._header = self._header + games[0], ""
        self._number += len(games)
        return games


def _hands_text(deals: NDArray[np.int64]) -> str:
    """Every hand in PBN notation, with a space after it."""
    suits = (deals | _ENDS_OF_SUITS).astype("<i8").view("<u2").astype(">u2")
    is_there = np.unpackbits(suits.view(np.uint8), axis=1).view(np.bool_)
    return bytes(_SIGNS[np.flatnonzero(is_there).astype(np.uint8)]).decode()
