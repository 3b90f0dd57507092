"""Hand records as PDF: the deals before any play, eighteen, six or one to a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tui_bridge.publish import board_drawing, handouts, record_drawing, story_drawing
from tui_bridge.publish.drawing import Drawing, Label, wrapped
from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.view import board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_TITLE_MM, _TITLE_SIZE, _TITLE_ROOM = 7, 13, 528


class _Layout(NamedTuple):
    columns: int
    rows: int
    width: float
    """Of a board, in points."""
    gap_mm: float


_LAYOUTS = {
    18: _Layout(3, 6, record_drawing.WIDTH, 0),
    6: _Layout(2, 3, board_drawing.WIDTH, 2),
    1: _Layout(1, 1, story_drawing.WIDTH, 0),
}


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    if options.handouts:
        return handouts.render(shown, say, options, stop)
    pdf = PdfDocument(options.title, options.paper)
    columns, rows, points, gap = _LAYOUTS[options.per_page]
    width = points / pdf.k + gap
    left = (pdf.w - columns * width + gap) / 2
    top = pdf.t_margin + (_TITLE_MM if options.title else 0)
    height = (pdf.h - pdf.b_margin - top + gap) / rows
    for number, exhibit in numbered(shown, stop):
        row, column = divmod((number - 1) % (columns * rows), columns)
        if row == column == 0:
            pdf.add_page()
            pdf.paint(_title(pdf.title or ""), left, pdf.t_margin)
        drawing = _board(exhibit, say, number, options.per_page, (height - gap) * pdf.k)
        pdf.paint(drawing, left + column * width, top + row * height)
    return pdf.to_bytes()


def _board(exhibit: Exhibit, say: Translator, number: int, per_page: int, height: float) -> Drawing:
    if per_page == 1:
        return story_drawing.draw_story(exhibit, say, number, height)
    as_dealt = Exhibit(replace(exhibit.problem, played=0), table=exhibit.table)
    draw = board_drawing.draw_board if per_page == 6 else record_drawing.draw_record
    return draw(board_view(as_dealt, say, number), height)


def _title(title: str) -> Drawing:
    lines = wrapped(title, _TITLE_SIZE, _TITLE_ROOM, most=1, bold=True)
    labels = [Label(0, 12, line, _TITLE_SIZE, bold=True) for line in lines]
    return Drawing(_TITLE_ROOM, labels=labels)
