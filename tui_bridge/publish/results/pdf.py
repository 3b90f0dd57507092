"""A report's tables down the pages, with the header repeated on each."""

from collections.abc import Sequence

from tui_bridge.publish.drawing import LEFT, RIGHT, Box, Drawing, Label
from tui_bridge.publish.fonts import text_width
from tui_bridge.publish.ink import BAIZE, FAINT, INK
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.results.listings import TEXT_COLUMNS, Listing
from tui_bridge.support.errors import Translator

_SIZE, _ROW_MM, _PADDING = 9.0, 5.0, 4.5
_LONGEST_CELL = 40
_ROWS_UNDER_A_HEADING = 6


def report_pdf(
    title: str, summary: Sequence[str], parts: Sequence[Listing], say: Translator, paper: str
) -> bytes:
    pdf = PdfDocument(title, paper)
    pdf.add_page()
    _write(pdf, title, 16, bold=True)
    for line in summary:
        _write(pdf, line, 10)
    for part in parts:
        pdf.ln(_ROW_MM)
        if pdf.will_page_break(_ROWS_UNDER_A_HEADING * _ROW_MM):
            pdf.add_page()
        _write(pdf, part.heading, 12, bold=True)
        for note in part.notes:
            _write(pdf, note, 8, colour=FAINT)
        _Table(pdf, *part.table(say)).draw()
    return pdf.to_bytes()


def _write(pdf: PdfDocument, text: str, size: float, bold: bool = False, colour: str = INK) -> None:
    pdf.use(size, bold)
    pdf.set_text_color(colour)
    pdf.multi_cell(0, 1.5 * size / pdf.k, text, align="L", new_x="LMARGIN")


class _Table:
    """Measured in points. Its type shrinks if the page is too narrow for it."""

    def __init__(self, pdf: PdfDocument, table: list[list[str]], keys: list[str]) -> None:
        self._pdf, self._keys = pdf, keys
        self._rows = [[_clipped(cell) for cell in row] for row in table]
        columns = zip(*self._rows, strict=True)
        needed = [max(text_width(text, _SIZE, True) for text in set(c)) for c in columns]
        shrink = min(1, (pdf.epw * pdf.k - 2 * _PADDING * len(needed)) / sum(needed))
        self._size = _SIZE * shrink
        self._widths = [width * shrink + 2 * _PADDING for width in needed]

    def draw(self) -> None:
        header, *rows = self._rows
        self._draw_row(header, bold=True)
        for number, row in enumerate(rows):
            if self._pdf.will_page_break(_ROW_MM):
                self._pdf.add_page()
                self._draw_row(header, bold=True)
            self._draw_row(row, shaded=number % 2 == 0)

    def _draw_row(self, row: Sequence[str], bold: bool = False, shaded: bool = False) -> None:
        pdf, left = self._pdf, 0.0
        drawing = Drawing(sum(self._widths), _ROW_MM * pdf.k)
        if shaded:
            drawing.boxes.append(Box(0, 0, drawing.width, drawing.height, BAIZE))
        for key, text, width in zip(self._keys, row, self._widths, strict=True):
            align = LEFT if key in TEXT_COLUMNS else RIGHT
            x = left + _PADDING + align * (width - 2 * _PADDING)
            drawing.labels.append(
                Label(x, 0.72 * drawing.height, text, self._size, bold, INK, align)
            )
            left += width
        pdf.paint(drawing, pdf.l_margin, pdf.y)
        pdf.ln(_ROW_MM)


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"
