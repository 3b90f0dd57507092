"""A page for one board: the deal, who sat where, the auction, the play and the result."""

from dataclasses import replace

from tui_bridge.game import Problem, Seat
from tui_bridge.game.results import Result
from tui_bridge.game.scoring import bridge_score
from tui_bridge.publish.board_drawing import draw_board, draw_grid
from tui_bridge.publish.drawing import Box, Drawing, Label, wrapped
from tui_bridge.publish.exhibit import Exhibit
from tui_bridge.publish.grids import Grid, play_grid
from tui_bridge.publish.view import BoardView, board_view
from tui_bridge.support.errors import Translator

WIDTH = 528
_SCALE = 1.55
_GUTTER = 24
_HALF = (WIDTH - _GUTTER) / 2
_SIZE, _STEP, _ROW = 10, 13.5, 15.5
_MOST_AUCTION_HEIGHT, _MOST_NOTE_LINES = 220, 8


def draw_story(exhibit: Exhibit, say: Translator, number: int, height: float) -> Drawing:
    problem = exhibit.problem
    view = board_view(Exhibit(replace(problem, played=0), table=exhibit.table), say, number)
    deal = draw_board(replace(view, comment="", status=[]))
    drawing = Drawing(WIDTH, height)
    drawing.add(deal, (WIDTH - deal.width * _SCALE) / 2, 0, _SCALE)
    top = deal.height * _SCALE + _STEP
    auction = _auction(drawing, view, say, top)
    play = _play(drawing, problem, say, _HALF + _GUTTER if auction > top else 0, top)
    y = _text(drawing, _outcome(problem, say), max(auction, play) + 4, WIDTH, 1, bold=True)
    _text(drawing, view.comment, y + 4, WIDTH, int((height - y - 8) / _STEP))
    return drawing


def _auction(drawing: Drawing, view: BoardView, say: Translator, top: float) -> float:
    """Each player's name stands under the seat, as in a bulletin. Returns where it ends."""
    hands = sorted(view.hands, key=lambda hand: (hand.seat - Seat.WEST) % 4)
    rows = [[say(f"seat.name.{hand.seat}") for hand in hands]]
    if any(hand.player for hand in hands):
        rows.append([hand.player for hand in hands])
    rows += view.auction[1:]
    if len(rows) == 1:
        return top
    heading = say("publish.auction" if view.auction else "publish.players")
    y = _headed_grid(drawing, heading, rows, 0, top)
    return _text(drawing, "\n".join(view.auction_notes), y, _HALF, _MOST_NOTE_LINES)


def _play(drawing: Drawing, problem: Problem, say: Translator, x: float, top: float) -> float:
    rows = play_grid(problem, say)
    return _headed_grid(drawing, say("publish.play"), rows, x, top) if rows else top


def _headed_grid(drawing: Drawing, heading: str, rows: Grid, x: float, top: float) -> float:
    height = min(_ROW * len(rows), _MOST_AUCTION_HEIGHT)
    drawing.labels.append(Label(x, top + _SIZE, heading, 12, bold=True))
    draw_grid(drawing, rows, Box(x, top + _ROW, _HALF, height), _SIZE, side_heads=False)
    return top + _ROW + height


def _text(
    drawing: Drawing, text: str, y: float, room: float, most: int, bold: bool = False
) -> float:
    for line in wrapped(text, _SIZE, room, max(most, 0), bold):
        y += _STEP
        drawing.labels.append(Label(0, y, line, _SIZE, bold))
    return y


def _outcome(problem: Problem, say: Translator) -> str:
    contract, declarer, tricks = problem.contract, problem.declarer, problem.result
    if not (contract and contract.strain and declarer):
        return ""
    if problem.deal.size not in (0, problem.game.hand_size):
        return ""
    if tricks is None and (replay := problem.replay(problem.play)).is_over:
        tricks = replay.tricks_taken(declarer)
    if tricks is None:
        return ""
    result = Result(problem.game, contract, tricks)
    text = say(
        "publish.outcome", contract=contract, seat=declarer, result=str(result), count=tricks
    )
    if problem.deal.absent or not problem.vulnerable:
        return text
    score = bridge_score(contract, tricks, problem.vulnerable.includes(declarer))
    return f"{text}, {say('seat.side.N')} {score if declarer.is_north_south else -score:+}"
