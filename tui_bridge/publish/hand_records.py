"""Hand records as PDF: the deals before any play, six to a sheet."""

from collections.abc import Sequence
from dataclasses import replace

from tui_bridge.publish.board_drawing import WIDTH, draw_board
from tui_bridge.publish.drawing import Drawing, Label, wrapped
from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.view import board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_COLUMNS, _ROWS = 2, 3
_GAP_MM, _TITLE_MM, _TITLE_SIZE = 2, 7, 13


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    pdf = PdfDocument(options.title, options.paper)
    width = WIDTH / pdf.k + _GAP_MM
    left = (pdf.w - _COLUMNS * width + _GAP_MM) / 2
    top = pdf.t_margin + (_TITLE_MM if options.title else 0)
    height = (pdf.h - pdf.b_margin - top + _GAP_MM) / _ROWS
    for number, exhibit in numbered(shown, stop):
        row, column = divmod((number - 1) % (_COLUMNS * _ROWS), _COLUMNS)
        if row == column == 0:
            pdf.add_page()
            pdf.paint(_title(pdf.title or ""), left, pdf.t_margin)
        as_dealt = Exhibit(replace(exhibit.problem, played=0), table=exhibit.table)
        drawing = draw_board(board_view(as_dealt, say, number), (height - _GAP_MM) * pdf.k)
        pdf.paint(drawing, left + column * width, top + row * height)
    return pdf.to_bytes()


def _title(title: str) -> Drawing:
    lines = wrapped(title, _TITLE_SIZE, _COLUMNS * WIDTH, most=1, bold=True)
    return Drawing(WIDTH, labels=[Label(0, 12, line, _TITLE_SIZE, bold=True) for line in lines])
