"""A script's actions, in the layouts that Dealer prints."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import repeat

import numpy as np

from tui_bridge.dealing.sampling.holdings import HOLDINGS, Numbers
from tui_bridge.dealing.script.program import Action, Item, Tally
from tui_bridge.game import SEATS, SUITS, Hand, Seat, Suit
from tui_bridge.support.csv_text import csv_text

_COLUMN, _BOARDS_ACROSS = 20, 4
_SIDE_BY_SIDE = {
    "printall": SEATS,
    "printew": (Seat.WEST, Seat.EAST),
    "printns": (Seat.NORTH, Seat.SOUTH),
}


class Performer:
    def __init__(self, action: Action, first_board: int) -> None:
        self._action, self._board = action, first_board

    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        """A text for each deal, or none at all. `values` has a column for each expression."""
        raise NotImplementedError

    def ending(self) -> str:
        return ""


def performer_of(
    action: Action, first_board: int, pbn: Callable[[], Callable[[Numbers], list[str]]]
) -> Performer:
    if action.name == "printpbn":
        return _Pbn(pbn())
    kinds = {"average": _Average, "frequency": _Frequency, "print": _Pages}
    kinds |= dict.fromkeys(_SIDE_BY_SIDE, _Diagrams) | {"printes": _Items, "printrpt": _Items}
    return kinds.get(action.name, _Lines)(action, first_board)


class _Pbn(Performer):
    def __init__(self, games: Callable[[Numbers], list[str]]) -> None:
        self._games = games

    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        return self._games(deals)


class _Diagrams(Performer):
    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        texts = _side_by_side(deals[:, _SIDE_BY_SIDE[self._action.name]])
        if self._action.name != "printall":
            return texts
        self._board += len(texts)
        return [f"{n:4}.\n{text}" for n, text in enumerate(texts, self._board - len(texts))]


class _Lines(Performer):
    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        gap = " " if self._action.name == "printoneline" else "\n"
        texts = _hands(deals, SEATS, gap)
        if values.size:
            return [
                f"{text}{gap}{n}\n" for text, n in zip(texts, values[:, 0].tolist(), strict=True)
            ]
        return [text + (" \n" if gap == " " else gap) for text in texts]


class _Items(Performer):
    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        numbers = iter(values.T.tolist())

        def column(item: Item) -> Iterable[str]:
            if isinstance(item, str):
                return repeat(item, len(deals))
            if isinstance(item, int | Tally):
                return map(str, next(numbers))
            return _hands(deals, item, " ")

        rows = zip(*map(column, self._action.items), strict=True)
        if self._action.name == "printes":
            return list(map("".join, rows))
        return [csv_text([row]).removesuffix("\r\n") + "\n" for row in rows]


class _Pages(Performer):
    def __init__(self, action: Action, first_board: int) -> None:
        super().__init__(action, first_board)
        self._kept = [np.empty((0, len(SEATS)), np.int64)]

    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        self._kept.append(deals)
        return []

    def ending(self) -> str:
        deals = np.concatenate(self._kept)
        return "".join(self._page(seat, deals[:, seat]) for seat in self._action.seats)

    def _page(self, seat: Seat, hands: Numbers) -> str:
        rows = [f"\n\n{seat.name.title()} hands:\n\n\n\n"]
        for start in range(0, len(hands), _BOARDS_ACROSS):
            across = hands[np.newaxis, start : start + _BOARDS_ACROSS]
            numbers = (f"{self._board + start + n:4}." for n in range(across.size))
            rows += [*(number.ljust(_COLUMN) for number in numbers), "\n", *_side_by_side(across)]
        return "".join([*rows, "\f"])


class _Average(Performer):
    _total = _count = 0

    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        self._total += int(values.sum())
        self._count += len(values)
        return []

    def ending(self) -> str:
        label = f"{self._action.label}: " if self._action.label else ""
        return f"{label}{self._total / self._count:g}\n" if self._count else f"{label}-\n"


class _Frequency(Performer):
    def __init__(self, action: Action, first_board: int) -> None:
        super().__init__(action, first_board)
        self._axes = [item for item in action.items if isinstance(item, Tally)]
        # Each axis has a place for what is too low, and one for what is too high.
        self._counts = np.zeros([axis.high - axis.low + 3 for axis in self._axes], np.int64)

    def take(self, deals: Numbers, values: Numbers) -> list[str]:
        places = (values - [axis.low - 1 for axis in self._axes]).T
        cells = np.ravel_multi_index(tuple(places), self._counts.shape, mode="clip")
        self._counts += np.bincount(cells, minlength=self._counts.size).reshape(self._counts.shape)
        return []

    def ending(self) -> str:
        lines = self._list() if len(self._axes) == 1 else self._grid()
        return "\n".join([f"Frequency {self._action.label}:", *lines, ""])

    def _list(self) -> list[str]:
        rows = zip(_labels(self._axes[0], 5), self._counts.tolist(), strict=True)
        return [f"{label}\t{n:8}" for label, n in rows if n or label not in ("Low", "High")]

    def _grid(self) -> list[str]:
        grid = np.column_stack([self._counts, self._counts.sum(axis=1)])
        rows = zip([*_labels(self._axes[0], 4), "Sum"], [*grid, grid.sum(axis=0)], strict=True)
        table = [("", [*_labels(self._axes[1], 0), "Sum"]), *rows]
        return [*(f"{label:4}" + "".join(f" {n:>6}" for n in cells) for label, cells in table), ""]


def _labels(axis: Tally, width: int) -> list[str]:
    return ["Low", *(str(n).rjust(width) for n in range(axis.low, axis.high + 1)), "High"]


@cache
def _ranks() -> list[str]:
    return [Hand(holding << 2).ranks(Suit.SPADES) for holding in range(len(HOLDINGS))]


@cache
def _spaced() -> tuple[list[str], list[str]]:
    """Each holding as it ends a row, and as it fills a column."""
    texts = [" ".join(ranks or "-") + " " for ranks in _ranks()]
    return texts, [text.ljust(_COLUMN) for text in texts]


def _texts(table: list[str], hands: Numbers, suit: Suit) -> Iterable[str]:
    return map(table.__getitem__, (hands >> 16 * suit + 2 & len(HOLDINGS) - 1).tolist())


def _hands(deals: Numbers, seats: Sequence[Seat], gap: str) -> list[str]:
    """Such as `n 2.T98.K752.KJT84 s AQ8.AQ5.QJT.AQ52`."""
    form = gap.join(f"{str(seat).lower()} %s.%s.%s.%s" for seat in seats)
    holdings = (_texts(_ranks(), deals[:, seat], suit) for seat in seats for suit in SUITS)
    return list(map(form.__mod__, zip(*holdings, strict=True)))


def _side_by_side(hands: Numbers) -> list[str]:
    """For each row of hands, a line for each suit and a blank one."""
    (last, padded), across = _spaced(), hands.shape[1]
    form = ("%s" * across + "\n") * len(SUITS) + "\n"
    holdings = (
        _texts(padded if n < across - 1 else last, hands[:, n], suit)
        for suit in SUITS
        for n in range(across)
    )
    return list(map(form.__mod__, zip(*holdings, strict=True)))
