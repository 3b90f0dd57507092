"""One board of a club's hand records: small enough for eighteen to share a sheet."""

from tui_bridge.game import Seat
from tui_bridge.publish.board_drawing import CELLS, draw_grid
from tui_bridge.publish.drawing import CENTRE, RIGHT, Box, Drawing, Label
from tui_bridge.publish.ink import BAIZE, FAINT, PAPER, RULE, VULNERABLE
from tui_bridge.publish.view import BoardView, HandView

WIDTH = 176
_EDGE = 3.5
_COLUMN = (WIDTH - 2 * _EDGE) / 3
_SMALL, _SMALL_STEP, _MOST_PAR_LINES = 6.4, 7.6, 4


def draw_record(view: BoardView, height: float) -> Drawing:
    """The corners hold the board's terms, its par, the points and the trick table."""
    drawing = Drawing(WIDTH, height, [Box(0, 0, WIDTH, height, None, RULE)])
    row = (height - 2 * _EDGE) / 3

    def cell(across: int, down: int) -> Box:
        return Box(_EDGE + across * _COLUMN, _EDGE + down * row, _COLUMN, row)

    _terms(drawing, view, cell(0, 0))
    _par(drawing, view.par, cell(2, 0))
    drawing.boxes.append(Box(cell(1, 1).x + 8, cell(1, 1).y + 3, 36, row - 6, BAIZE, None, 3))
    for hand in view.hands:
        _hand(drawing, hand, cell(*CELLS[hand.seat]))
        _compass(drawing, hand, cell(1, 1))
        _points(drawing, hand, cell(0, 2))
    if view.table:
        x, y, *_ = cell(2, 2)
        draw_grid(drawing, view.table, Box(x + 1, y + 1, _COLUMN - 1, row - 1), _SMALL)
    return drawing


def _terms(drawing: Drawing, view: BoardView, cell: Box) -> None:
    labels = [Label(cell.x, cell.y + 9, view.heading, 10, bold=True)]
    for n, fact in enumerate(view.facts):
        labels.append(Label(cell.x, cell.y + 18 + n * _SMALL_STEP, fact, _SMALL))
    drawing.labels += [label.within(cell.width - 3) for label in labels]


def _par(drawing: Drawing, lines: list[str], cell: Box) -> None:
    for n, line in enumerate(lines[:_MOST_PAR_LINES]):
        baseline = cell.y + 7 + n * _SMALL_STEP
        label = Label(cell.x + cell.width, baseline, line, _SMALL, n == 0, align=RIGHT)
        drawing.labels.append(label.within(cell.width - 3))


def _hand(drawing: Drawing, hand: HandView, cell: Box) -> None:
    step = cell.height / 4
    for n, (symbol, ranks) in enumerate(hand.suit_lines):
        baseline, size = cell.y + step * (n + 0.82), step * 0.92
        drawing.labels.append(Label(cell.x + 3, baseline, symbol, size, align=CENTRE))
        label = Label(cell.x + 8, baseline, ranks, size)
        # A long suit closes up before its type shrinks.
        if label.width > cell.width - 9:
            label = label._replace(text=ranks.replace(" ", ""))
        drawing.labels.append(label.within(cell.width - 9))


def _at_seat(seat: Seat, cell: Box) -> tuple[float, float]:
    column, row = CELLS[seat]
    return cell.x + 26 + 11.5 * (column - 1), cell.y + cell.height * (0.5 + 0.26 * (row - 1))


def _compass(drawing: Drawing, hand: HandView, cell: Box) -> None:
    x, y = _at_seat(hand.seat, cell)
    if hand.vulnerable:
        drawing.boxes.append(Box(x - 5, y - 4.2, 10, 8.4, VULNERABLE, None, 1.5))
    colour = PAPER if hand.vulnerable else FAINT
    drawing.labels.append(Label(x, y + 2.3, hand.letter, _SMALL, True, colour, CENTRE))


def _points(drawing: Drawing, hand: HandView, cell: Box) -> None:
    if hand.points is not None:
        x, y = _at_seat(hand.seat, cell)
        drawing.labels.append(Label(x - 6, y + 4, str(hand.points), 7, align=CENTRE))
