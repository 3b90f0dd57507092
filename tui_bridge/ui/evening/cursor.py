"""Where the next entry goes: a line of the names, of a board's traveller, or of a round."""

from collections.abc import Callable
from typing import NamedTuple

from tui_bridge.analysis.evening.lines import Spot, pairs, spots
from tui_bridge.game.event import Entrant, Event

Line = Spot | Entrant


class Page(NamedTuple):
    kind: str
    """`names`, `board`, `round`, or in a match `room`."""
    number: int
    lines: list[Line]


class Cursor:
    def __init__(self, event: Event) -> None:
        """At the names of a new evening, and otherwise at the first missing result."""
        self.by_round = False
        self.pages = _pages(event, self.by_round)
        self.line = self.pages[0].lines[0]
        if event.names or any(result.is_entered for _, result in spots(event)):
            self.line = next(page for page in self.pages if page.kind != "names").lines[0]
            self.seek_missing(event, here_too=True)

    @property
    def page(self) -> Page:
        return next(page for page in self.pages if self.line in page.lines)

    def turn_order(self, event: Event) -> None:
        self.by_round = not self.by_round
        self.pages = _pages(event, self.by_round)

    def fits(self, event: Event) -> bool:
        return self.pages == _pages(event, self.by_round)

    def step(self, by: int) -> None:
        lines = self._lines()
        self.line = lines[(lines.index(self.line) + by) % len(lines)]

    def turn_page(self, by: int) -> None:
        self.line = self.pages[(self.pages.index(self.page) + by) % len(self.pages)].lines[0]

    def go_to(self, event: Event, by_round: bool, number: int) -> bool:
        """To that board's or round's first missing result, if there is such a page."""
        pages = _pages(event, by_round)
        page = next((p for p in pages if p.kind != "names" and p.number == number), None)
        if page:
            self.by_round, self.pages = by_round, pages
            blank = _blank(event)
            self.line = next((line for line in page.lines if line in blank), page.lines[0])
        return bool(page)

    def seek(self, is_wanted: Callable[[Line], bool], here_too: bool = False) -> bool:
        """To the next such line, going round to the start."""
        lines = self._lines()
        start = lines.index(self.line) + (not here_too)
        found = next(filter(is_wanted, lines[start:] + lines[:start]), None)
        self.line = found or self.line
        return found is not None

    def seek_missing(self, event: Event, here_too: bool = False) -> bool:
        return self.seek(_blank(event).__contains__, here_too)

    def _lines(self) -> list[Line]:
        return [line for page in self.pages for line in page.lines]


def _blank(event: Event) -> set[Spot]:
    return {spot for spot, result in spots(event) if not result.is_entered}


def _pages(event: Event, by_round: bool) -> list[Page]:
    """A round goes table by table, as its slips come in."""
    kind = "board" if not by_round else "room" if event.teams else "round"
    keyed = []
    for spot, result in spots(event):
        key = {
            "board": (spot.board, 0),
            "round": (result.round or 0, result.table or 0),
            "room": (1 + (result.ns not in event.teams[:1]), 0),
        }
        keyed.append((key[kind], spot))
    pages: dict[int, Page] = {}
    for (place, _), spot in sorted(keyed):
        number = event.boards[place].number if kind == "board" else place
        pages.setdefault(place, Page(kind, number, [])).lines.append(spot)
    names = [Page("names", 0, [*pairs(event)])]
    return [page for page in (*names, *pages.values()) if page.lines]
