"""Every layout with its result, as CSV. No cell needs quoting, or can pass for a formula."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import TYPE_CHECKING, BinaryIO

from tui_bridge.game import SUITS, Hand
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.analysis.layouts.parts import Part, Solved

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
_COLUMNS = ("problem", "seats", "first_hand", "second_hand", "tricks")
_ROWS_AT_ONCE = 2000


class LayoutsCsv:
    """Writes the header at once, and then the layouts of one problem after another."""

    def __init__(self, stream: BinaryIO, separator: str = ",") -> None:
        self._stream, self._separator = stream, separator
        stream.write(f"{separator.join(_COLUMNS)}\r\n".encode())

    def write(
        self, problem: int, results: Iterable[tuple["Part", "Solved"]], stop: Stop | None = None
    ) -> Iterator[int]:
        """Write a few rows at a time, yielding how many are written so far."""
        written = 0
        for part, solved in results:
            rows = self._rows(problem, part, solved)
            while some := list(islice(rows, _ROWS_AT_ONCE)):
                if stop:
                    stop.check()
                self._stream.write("".join(some).encode())
                written += len(some)
                yield written

    def _rows(self, problem: int, part: "Part", solved: "Solved") -> Iterator[str]:
        spread, gap = part.spread, self._separator
        start = f"{problem}{gap}{spread.first}{spread.second}{gap}"
        firsts, seconds = map(_hands, part.dealt_holdings())
        for first, second, tricks in zip(firsts, seconds, solved.tricks().tolist(), strict=True):
            if tricks >= 0:
                yield f"{start}{first}{gap}{second}{gap}{tricks}\r\n"


def _hands(holdings: list[list[Hand]]) -> Iterator[str]:
    suits = ([holding.ranks(suit) for holding in holdings[suit]] for suit in SUITS)
    return map(".".join, product(*suits))
