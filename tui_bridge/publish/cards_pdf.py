"""Cards laid out on pages, each whole and framed for cutting."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from tui_bridge.publish.drawing import CENTRE, LEFT, RIGHT, Box, Drawing, Label, wrapped
from tui_bridge.publish.fonts import text_width
from tui_bridge.publish.ink import BAIZE, FAINT, INK, RULE
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.sheet import Sheet

_PADDING, _GAP = 4.0, 4.0
_CELL_PADDING_EM, _SMALL_TYPE = 0.7, 8
_NOTE_SIZE, _NOTE_HEIGHT, _MOST_NOTE_LINES = 8.5, 4.0, 24
_MOST_ROWS = 40


class _Style(NamedTuple):
    across: int
    heading_size: float
    row_height: float
    is_ruled: bool = False
    """To be written in."""


# A table card is read from a chair away; a guide card goes in a pocket.
_STYLES = {
    "master": _Style(1, 16, 6.5),
    "tables": _Style(1, 30, 9),
    "pairs": _Style(2, 16, 5.5),
    "ranking": _Style(1, 18, 7),
    "travellers": _Style(2, 13, 5),
    "blank": _Style(2, 16, 7.5, is_ruled=True),
    "cards": _Style(2, 13, 3.8),
}


def cards_pdf(title: str, parts: Mapping[str, Sequence[Sheet]], paper: str) -> bytes:
    pdf = PdfDocument(title, paper)
    pdf.set_auto_page_break(False, pdf.b_margin)
    for name, sheets in parts.items():
        pdf.add_page()
        style = _STYLES[name]
        cards = [_Card(pdf, piece, style) for sheet in sheets for piece in _page_sized(sheet)]
        top = pdf.t_margin
        for first in range(0, len(cards), style.across):
            abreast = cards[first : first + style.across]
            height = max(card.height for card in abreast)
            if first and top + height > pdf.t_margin + pdf.eph:
                pdf.add_page()
                top = pdf.t_margin
            for column, card in enumerate(abreast):
                card.draw(title, pdf.l_margin + column * (card.width + _GAP), top, height)
            top += height + _GAP
    return pdf.to_bytes()


def _page_sized(sheet: Sheet) -> Iterator[Sheet]:
    for first in range(0, len(sheet.rows), _MOST_ROWS):
        yield replace(sheet, rows=sheet.rows[first : first + _MOST_ROWS])


class _Card:
    def __init__(self, pdf: PdfDocument, sheet: Sheet, style: _Style) -> None:
        self._pdf, self._sheet, self._style = pdf, sheet, style
        self.width = (pdf.epw - _GAP * (style.across - 1)) / style.across
        self._room = self.width - 2 * _PADDING
        self._notes = wrapped(
            "\n".join(sheet.notes), _NOTE_SIZE, self._room * pdf.k, _MOST_NOTE_LINES
        )
        self._heading_height = 1.3 * style.heading_size / pdf.k
        frame = 2 * _PADDING + self._heading_height + _NOTE_HEIGHT * len(self._notes)
        self._row_height = min(style.row_height, (pdf.eph - frame) / (len(sheet.rows) + 1))
        self.height = frame + self._row_height * (len(sheet.rows) + 1)

    def draw(self, title: str, left: float, top: float, height: float) -> None:
        pdf = self._pdf
        pdf.set_draw_color(RULE)
        pdf.set_text_color(INK)
        pdf.rect(left, top, self.width, height)
        left, top = left + _PADDING, top + _PADDING
        self._draw_heading(title, left, top + self._style.heading_size / pdf.k * 0.85)
        top = self._draw_rows(left, top + self._heading_height)
        pdf.use(_NOTE_SIZE)
        for number, note in enumerate(self._notes, 1):
            pdf.text(left, top + number * _NOTE_HEIGHT, note)

    def _draw_heading(self, title: str, left: float, baseline: float) -> None:
        """The title goes on every card, as they are cut apart."""
        room = self._room * self._pdf.k
        heading = Label(0, 0, self._sheet.heading, self._style.heading_size, True).within(room)
        lines = wrapped(title, _NOTE_SIZE, room - heading.width - _GAP * self._pdf.k, most=1)
        labels = [Label(room, 0, line, _NOTE_SIZE, colour=FAINT, align=RIGHT) for line in lines]
        self._pdf.paint(Drawing(room, labels=[heading, *labels]), left, baseline)

    def _draw_rows(self, left: float, top: float) -> float:
        pdf, rows = self._pdf, [self._sheet.header, *self._sheet.rows]
        room, height = self._room * pdf.k, self._row_height * pdf.k
        size, widths = self._fit(rows, room, height)
        drawing, edges = Drawing(room), [0.0, *accumulate(widths)]
        for number, row in enumerate(rows):
            y = number * height
            if number % 2 and not self._style.is_ruled:
                drawing.boxes.append(Box(0, y, room, height, BAIZE))
            for column, text in enumerate(row):
                if self._style.is_ruled:
                    drawing.boxes.append(Box(edges[column], y, widths[column], height, None, FAINT))
                align = LEFT if column in self._sheet.words else CENTRE
                x, baseline = edges[column] + align * widths[column], y + height / 2 + 0.36 * size
                drawing.labels.append(Label(x, baseline, text, size, not number, align=align))
        pdf.paint(drawing, left, top)
        return top + len(rows) * self._row_height

    def _fit(
        self, rows: Sequence[Sequence[str]], room: float, height: float
    ) -> tuple[float, list[float]]:
        """The largest type that the rows have room for, and the columns' widths, in points."""
        size = max(0.62 * height, min(_SMALL_TYPE, 0.74 * height))
        columns = zip(*rows, strict=True)
        needed = [max(text_width(text, size, True) for text in set(own)) for own in columns]
        shrink = min(1, room / (sum(needed) + _CELL_PADDING_EM * size * len(needed)))
        spare = (room - shrink * sum(needed)) / len(needed)
        return size * shrink, [shrink * width + spare for width in needed]
