"""Cards laid out on pages, each whole and framed for cutting."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tui_bridge.publish.drawing import wrapped
from tui_bridge.publish.ink import BAIZE, FAINT, INK, RULE
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.sheet import Sheet

_PADDING, _GAP, _CELL_PADDING = 4.0, 4.0, 3.0
_NOTE_SIZE, _NOTE_HEIGHT, _MOST_NOTE_LINES = 8.5, 4.0, 24
_MOST_ROWS = 40


class _Style(NamedTuple):
    across: int
    heading_size: float
    row_height: float


# A table card is read from a chair away; a guide card goes in a pocket.
_STYLES = {"master": _Style(1, 16, 6.5), "tables": _Style(1, 30, 9), "pairs": _Style(2, 16, 5.5)}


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
        pdf = self._pdf
        pdf.use(self._style.heading_size, bold=True)
        pdf.text(left, baseline, self._sheet.heading)
        room = self._room - pdf.get_string_width(self._sheet.heading) - _GAP
        line = "".join(wrapped(title, _NOTE_SIZE, room * pdf.k, most=1))
        pdf.use(_NOTE_SIZE)
        pdf.set_text_color(FAINT)
        pdf.set_xy(left, baseline - _NOTE_HEIGHT * 0.75)
        pdf.cell(self._room, _NOTE_HEIGHT, line, align="R")
        pdf.set_text_color(INK)

    def _draw_rows(self, left: float, top: float) -> float:
        pdf, rows = self._pdf, [self._sheet.header, *self._sheet.rows]
        size, widths = self._fit(rows)
        pdf.set_fill_color(BAIZE)
        for number, row in enumerate(rows):
            if number % 2:
                pdf.rect(left, top, self._room, self._row_height, "F")
            pdf.use(size, bold=number == 0)
            x, baseline = left, top + self._row_height / 2 + 0.36 * size / pdf.k
            for text, width in zip(row, widths, strict=True):
                pdf.text(x + (width - pdf.get_string_width(text)) / 2, baseline, text)
                x += width
            top += self._row_height
        return top

    def _fit(self, rows: Sequence[Sequence[str]]) -> tuple[float, list[float]]:
        """The largest type that the rows have room for, and the columns' widths."""
        pdf = self._pdf
        size = 0.62 * self._row_height * pdf.k
        pdf.use(size, bold=True)
        needed = [max(map(pdf.get_string_width, set(column))) for column in zip(*rows, strict=True)]
        shrink = min(1, (self._room - _CELL_PADDING * len(needed)) / sum(needed))
        spare = (self._room - shrink * sum(needed)) / len(needed)
        return size * shrink, [shrink * width + spare for width in needed]
