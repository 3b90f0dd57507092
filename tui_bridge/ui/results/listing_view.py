"""A table of a report under its header, with a cursor. Names are clipped so that figures fit."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from tui_bridge.analysis.results.report import Line
from tui_bridge.publish.results.listings import NAME_COLUMNS, Listing, aligned
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_ROWS_AT_A_TIME = 400
"""So many share their columns' widths, and a longer list costs no more to draw."""
_SHORTEST_NAME = 3


class ListingView(StudioMixin, Vertical):
    DEFAULT_CSS = """
    ListingView { height: 1fr; }
    ListingView > Static { height: 1; padding-left: 1; text-wrap: nowrap; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._listing: Listing | None = None
        self._pages: dict[int, list[str]] = {}
        self._header, self.rows = Static(), Rows(self._row)

    def compose(self) -> ComposeResult:
        yield self._header
        yield self.rows

    @property
    def subject(self) -> Line | str | None:
        """What the cursor is on."""
        row = self.rows.cursor
        return self._listing.subjects[row] if self._listing and row is not None else None

    def show(self, listing: Listing, cursor: int) -> None:
        self._listing, self._pages = listing, {}
        count = len(listing.subjects)
        self.rows.show(count, min(cursor, count - 1) if count else None)
        self._draw_header()

    def on_resize(self) -> None:
        self._pages = {}
        self._draw_header()

    def on_rows_moved(self) -> None:
        self._draw_header()

    def _draw_header(self) -> None:
        row = self.rows.cursor
        header = "" if row is None else self._page(row // _ROWS_AT_A_TIME)[0]
        self._header.update(plain(header, self.painter.style("heading")), layout=False)

    def _row(self, row: int) -> Text:
        page, place = divmod(row, _ROWS_AT_A_TIME)
        return self.painter.prose(self._page(page)[place + 1])

    def _page(self, page: int) -> list[str]:
        if self._listing and page not in self._pages:
            rows = range(len(self._listing.subjects))[page * _ROWS_AT_A_TIME :][:_ROWS_AT_A_TIME]
            self._pages[page] = _fitted(*self._listing.table(self.tr, rows), self.size.width - 1)
        return self._pages[page]


def _fitted(table: list[list[str]], keys: list[str], room: int) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    gap = "  " if sum(widths) + 2 * (len(keys) - 1) <= room else " "
    names = [n for n, key in enumerate(keys) if key in NAME_COLUMNS]
    for _ in range(sum(widths) + len(gap) * (len(keys) - 1) - room if names else 0):
        widest = max(names, key=widths.__getitem__)
        widths[widest] -= widths[widest] > _SHORTEST_NAME
    clipped = [
        [
            cell if len(cell) <= w else cell[: w - 1] + "…"
            for cell, w in zip(row, widths, strict=True)
        ]
        for row in table
    ]
    return aligned(clipped, keys, gap)
