"""The layout of one board, which pictures and hand records share."""

from tui_bridge.game import Seat
from tui_bridge.publish.drawing import CENTRE, RIGHT, Box, Drawing, Label, wrapped
from tui_bridge.publish.ink import BAIZE, FAINT, INK, PAPER, RULE, VULNERABLE
from tui_bridge.publish.view import BoardView, HandView

WIDTH = 264
_EDGE = 8
_ROOM = WIDTH - 2 * _EDGE
_TOP, _ROW, _COLUMN = 24, 57, 86
_HAND_ROOM = 76
_SUIT_STEP, _NOTE_STEP, _NOTE_SIZE = 11.2, 9.4, 7.4
_BOTTOM = _TOP + 3 * _ROW
_PICTURE_NOTE_LINES = 60
CELLS = {Seat.NORTH: (1, 0), Seat.WEST: (0, 1), Seat.EAST: (2, 1), Seat.SOUTH: (1, 2)}


def draw_board(view: BoardView, height: float | None = None) -> Drawing:
    """With no `height` the drawing grows with its notes; with one, they are cut to fit."""
    drawing = Drawing(WIDTH)
    _heading(drawing, view)
    _corner_text(drawing, view.facts, 0, 0)
    _corner_text(drawing, view.status, 2, 0)
    for hand in view.hands:
        _hand(drawing, hand)
    _centre(drawing, view)
    if view.table:
        _table(drawing, view.table, 2 if _has_south(view) else 1)
        _corner_text(drawing, view.table_legend, 0, 2)
    most = int((height - _BOTTOM - 4) / _NOTE_STEP) if height else _PICTURE_NOTE_LINES
    end = _notes(drawing, view, most)
    drawing.height = height or end + _EDGE
    drawing.boxes.insert(0, Box(0.5, 0.5, WIDTH - 1, drawing.height - 1, PAPER, RULE, 4))
    return drawing


def _has_south(view: BoardView) -> bool:
    return any(hand.seat is Seat.SOUTH for hand in view.hands)


def _corner(column: int, row: int) -> tuple[float, float]:
    return _EDGE + column * _COLUMN, _TOP + row * _ROW


def _heading(drawing: Drawing, view: BoardView) -> None:
    contract = Label(WIDTH - _EDGE, 15, view.contract, 9, bold=True, align=RIGHT).within(_ROOM / 2)
    heading = Label(_EDGE, 15, view.heading, 11, bold=True).within(_ROOM - contract.width - 6)
    drawing.labels += [heading, contract]
    drawing.boxes.append(Box(_EDGE, 20, _ROOM, 0.5, RULE))


def _corner_text(drawing: Drawing, texts: list[str], column: int, row: int) -> None:
    x, y = _corner(column, row)
    lines = [line for text in texts for line in wrapped(text, 7.2, _HAND_ROOM + 2, most=5)]
    drawing.labels += [Label(x, y + 8 + 9.4 * n, line, 7.2) for n, line in enumerate(lines)]


def _hand(drawing: Drawing, hand: HandView) -> None:
    x, y = _corner(*CELLS[hand.seat])
    colour = INK if hand.to_play else FAINT
    drawing.labels.append(Label(x, y + 8, hand.label, 7.2, hand.to_play, colour).within(_HAND_ROOM))
    for n, (symbol, ranks) in enumerate(hand.suit_lines):
        baseline = y + 8 + _SUIT_STEP * (n + 1)
        drawing.labels.append(Label(x + 3.6, baseline, symbol, 10, align=CENTRE))
        drawing.labels.append(Label(x + 10, baseline, ranks, 10).within(_HAND_ROOM - 8))


def _centre(drawing: Drawing, view: BoardView) -> None:
    """The table: a seat's letter on each side, or its card in the open trick."""
    left, top = _corner(1, 1)
    x, y = left + 30, top + 29
    drawing.boxes.append(Box(x - 30, y - 24, 60, 48, BAIZE, None, 4))
    for hand in view.hands:
        column, row = CELLS[hand.seat]
        across, down = x + 17.5 * (column - 1), y + 15 * (row - 1)
        if hand.on_table:
            drawing.boxes.append(Box(across - 11, down - 6.5, 22, 13, PAPER, FAINT, 2))
            label = Label(across, down + 3.1, hand.on_table, 8.5, True, align=CENTRE)
        else:
            if hand.vulnerable:
                drawing.boxes.append(Box(across - 7, down - 5.5, 14, 11, VULNERABLE, None, 2))
            colour = PAPER if hand.vulnerable else FAINT
            label = Label(across, down + 2.7, hand.letter, 7.5, True, colour, CENTRE)
        drawing.labels.append(label.within(19))


def _table(drawing: Drawing, rows: list[list[str]], column: int) -> None:
    x, y = _corner(column, 2)
    draw_grid(drawing, rows, Box(x, y + 3, WIDTH - _EDGE - x, _ROW - 4), 7.2)


def draw_grid(
    drawing: Drawing, rows: list[list[str]], frame: Box, size: float, side_heads: bool = True
) -> None:
    """Striped rows that fill the frame. The first is bold, and so are `side_heads`."""
    width, height = frame.width / len(rows[0]), frame.height / len(rows)
    size = min(size, height * 0.88)
    for down, row in enumerate(rows):
        top = frame.y + down * height
        if down % 2:
            drawing.boxes.append(Box(frame.x, top, frame.width, height, BAIZE))
        for across, text in enumerate(row):
            middle, baseline = frame.x + (across + 0.5) * width, top + height / 2 + size * 0.36
            is_head = not down or (side_heads and not across)
            label = Label(middle, baseline, text, size, is_head, align=CENTRE)
            drawing.labels.append(label.within(width * 0.88))


def _notes(drawing: Drawing, view: BoardView, most: int) -> float:
    """The lines under the hands. Returns the last baseline."""
    is_full = view.table or _has_south(view)
    y: float = _BOTTOM if is_full else _BOTTOM - _ROW
    most += 0 if is_full else int(_ROW / _NOTE_STEP)
    for text, bold in ((view.task, True), (view.answer, True), (view.comment, False)):
        for line in wrapped(text, _NOTE_SIZE, _ROOM, most, bold):
            y, most = y + _NOTE_STEP, most - 1
            drawing.labels.append(Label(_EDGE, y, line, _NOTE_SIZE, bold))
    return y
