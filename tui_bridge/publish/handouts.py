"""Hand-outs for a class: sheets for each seat with its own hands, and then the teacher's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tui_bridge.game import SEATS, Seat
from tui_bridge.publish import board_drawing
from tui_bridge.publish.drawing import CENTRE, Box, Drawing, Label
from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.publish.ink import FAINT, RULE
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.view import BoardView, board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_HAND_WIDTH, _HAND_HEIGHT, _EDGE = 130, 112, 8
_PAGE_WIDTH, _GAP, _HEADING = 532, 4, 22
"""In points, as all drawings are."""


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    pdf = PdfDocument(options.title, options.paper)
    views = [board_view(_laid_open(exhibit), say, n) for n, exhibit in numbered(shown, stop)]
    for seat in SEATS:
        seated = (view for view in views if any(hand.seat is seat for hand in view.hands))
        hands = (_hand_alone(view, seat) for view in seated)
        _fill_sheets(pdf, say(f"seat.name.{seat}"), hands, stop)
    boards = (_whole_board(view, _room(pdf)) for view in views)
    _fill_sheets(pdf, say("publish.teacher"), boards, stop)
    return pdf.to_bytes()


def _laid_open(exhibit: Exhibit) -> Exhibit:
    """A hidden hand is hidden from the class, but not from its own player or the teacher."""
    return Exhibit(replace(exhibit.problem, played=0, hidden=frozenset()), table=exhibit.table)


def _hand_alone(view: BoardView, seat: Seat) -> Drawing:
    """Nothing that a player would not know at the table: no contract, and no notes."""
    hand = next(hand for hand in view.hands if hand.seat is seat)
    frame = Box(0, 0, _HAND_WIDTH, _HAND_HEIGHT, None, RULE, 4)
    labels = [Label(_EDGE, 16, view.heading, 11, bold=True)]
    for n, fact in enumerate(view.facts):
        labels.append(Label(_EDGE, 27 + 9 * n, fact, 7.5, colour=FAINT))
    for n, (symbol, ranks) in enumerate(hand.suit_lines):
        labels.append(Label(_EDGE + 5, 54 + 16 * n, symbol, 13, align=CENTRE))
        labels.append(Label(_EDGE + 14, 54 + 16 * n, ranks, 13))
    fitted = [label.within(_HAND_WIDTH - _EDGE - label.x) for label in labels]
    return Drawing(_HAND_WIDTH, _HAND_HEIGHT, [frame], fitted)


def _whole_board(view: BoardView, room: float) -> Drawing:
    """It grows with its notes, up to the height of a page."""
    drawing = board_drawing.draw_board(view)
    return drawing if drawing.height <= room else board_drawing.draw_board(view, room)


def _room(pdf: PdfDocument) -> float:
    return (pdf.h - pdf.b_margin - pdf.t_margin) * pdf.k - _HEADING


def _fill_sheets(
    pdf: PdfDocument, whose: str, drawings: Iterable[Drawing], stop: Stop | None
) -> None:
    """Each reader starts on a sheet of their own."""
    heading = Label(0, 13, " · ".join(filter(None, (whose, pdf.title))), 13, bold=True)
    left, used = (pdf.w - _PAGE_WIDTH / pdf.k) / 2, None
    for row in _rows(drawings):
        if stop:
            stop.check()
        height = max(drawing.height for drawing in row)
        if used is None or used + height > _room(pdf):
            pdf.add_page()
            pdf.paint(
                Drawing(_PAGE_WIDTH, labels=[heading.within(_PAGE_WIDTH)]), left, pdf.t_margin
            )
            used = 0.0
        for n, drawing in enumerate(row):
            across, down = n * (drawing.width + _GAP), _HEADING + used
            pdf.paint(drawing, left + across / pdf.k, pdf.t_margin + down / pdf.k)
        used += height + _GAP


def _rows(drawings: Iterable[Drawing]) -> Iterator[list[Drawing]]:
    row: list[Drawing] = []
    for drawing in drawings:
        if len(row) * (drawing.width + _GAP) + drawing.width > _PAGE_WIDTH:
            yield row
            row = []
        row.append(drawing)
    if row:
        yield row
