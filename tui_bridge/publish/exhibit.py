"""What is handed in to be published."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tui_bridge.analysis.exhibit import Exhibit as Exhibit
from tui_bridge.support.stop import Stop

PAPERS = ("A4", "Letter")
PER_PAGE = (18, 6, 1)


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each publisher reads the options that it names in `Publisher.options`."""

    title: str = ""
    cards: bool = False
    """Card pictures in place of suit lines."""
    best_move: bool = False
    trick_table: bool = False
    paper: str = "A4"
    letters: bool = False
    """S H D C in place of the suit symbols."""
    per_page: int = 6
    """One of `PER_PAGE`: a club's hand records, boards with comments, or one with its play."""
    handouts: bool = False
    """Sheets for each seat and for the teacher, in place of hand records."""


def numbered(exhibits: Iterable[Exhibit], stop: Stop | None) -> Iterator[tuple[int, Exhibit]]:
    """The exhibits counted from 1. Raises `Stopped` between two of them."""
    for number, exhibit in enumerate(exhibits, 1):
        if stop:
            stop.check()
        yield number, exhibit
