"""The layouts that advice rests on."""

from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.analysis.advice.result import Sample
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import draw_layouts
from tui_bridge.support.stop import Stop

_SIZE_BY_CARDS = {24: 1024, 36: 256, 44: 128, 52: 64}


def usual_size(view: SeatView) -> int:
    """As many layouts as leave time for some depth."""
    cards = view.tricks_left * view.game.players
    return next(size for most, size in _SIZE_BY_CARDS.items() if cards <= most)


def draw_sample(view: SeatView, question: AdviceQuestion, stop: Stop) -> Sample:
    size = question.layouts or usual_size(view)
    rows, weights, is_whole = draw_layouts(view, size, question.seed, stop, question.conditions)
    return Sample(tuple(map(view.position, rows.tolist())), tuple(weights), is_whole)
