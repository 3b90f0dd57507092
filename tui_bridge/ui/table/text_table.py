"""The table in text, a suit to a row. Any deal fits 46 columns by 20 rows.

Values between the rows of a hand would push it about at every turn. So the hands keep their
places, and the legal cards stand once more along the foot of the table, each over its value.
"""

from itertools import groupby

from rich.style import Style

from tui_bridge.game import Card, Seat, Suit
from tui_bridge.ui.appearance.painter import UNSEEN, VOID
from tui_bridge.ui.table.scene import (
    BEST_MARK,
    BOLD,
    BOTTOM,
    LEFT,
    RIGHT,
    TOP,
    Scene,
    last_trick_corner,
    record_corner,
    score_corner,
    talon_block,
)
from tui_bridge.ui.widgets.canvas import Canvas

_TRICK_WIDTH, _SIDE_WIDTH = 10, 17
_HAND_ROWS, _FOOT_ROWS = 5, 3
_MOST_WIDTH, _MOST_HEIGHT = 64, 23
_SPACINGS = (3, 2), (3, 1), (3, 0), (2, 0)
"""The columns of a card, and the spaces round the sign of a suit."""
_TRICK_PLACES = {TOP: (4, 0), RIGHT: (7, 1), BOTTOM: (4, 2), LEFT: (1, 1)}


def draw(scene: Scene, pane_width: int, pane_height: int) -> Canvas:
    width, height = min(pane_width, _MOST_WIDTH), min(pane_height, _MOST_HEIGHT)
    table = Canvas()
    table.paste((pane_width - width) // 2, (pane_height - height) // 2, _laid(scene, width, height))
    return table


def _laid(scene: Scene, width: int, height: int) -> Canvas:
    """Where a hand stands depends on the size of the table alone."""
    spare = max(0, height - 3 * _HAND_ROWS - _FOOT_ROWS)
    step = _HAND_ROWS + (spare >= 2)
    trick_x = (width - _TRICK_WIDTH) // 2
    west_x, east_x = max(1, trick_x - _SIDE_WIDTH), trick_x + _TRICK_WIDTH + 1
    homes = {
        TOP: (trick_x, 0, width - trick_x),
        LEFT: (west_x, step, trick_x - west_x),
        RIGHT: (east_x, step, width - east_x),
        BOTTOM: (trick_x, 2 * step, width - trick_x),
    }
    table, record = Canvas(), record_corner(scene)
    table.paste(1, 0, score_corner(scene))
    table.paste(1, 2 * step + 1, last_trick_corner(scene))
    table.paste(width - record.width - 1, 0, record)
    table.paste(trick_x, step + 1, _trick(scene))
    for place, (x, y, room) in homes.items():
        table.paste(x, y, _hand(scene, scene.seat_at(place), room))
    if scene.has_value_rows and scene.to_play:
        table.paste(0, height - _FOOT_ROWS, _foot(scene, scene.to_play, width))
    return table


def _trick(scene: Scene) -> Canvas:
    trick = Canvas()
    for seat, card in scene.trick:
        trick.put(*_TRICK_PLACES[scene.place_of(seat)], scene.painter.card(card), BOLD)
    if player := scene.to_play:
        trick.put(*_TRICK_PLACES[scene.place_of(player)], scene.pointer(player))
    return trick


def _hand(scene: Scene, seat: Seat, room: int) -> Canvas:
    if seat is scene.problem.deal.absent:
        return talon_block(scene)
    block = Canvas()
    block.put(0, 0, scene.name(seat))
    for suit in scene.painter.suits:
        block.paste(0, block.height, _holding(scene, seat, suit, room))
    return block


def _holding(scene: Scene, seat: Seat, suit: Suit, room: int) -> Canvas:
    painter, hand, holding = scene.painter, scene.hand(seat), Canvas()
    holding.put(0, 0, painter.suit(suit))
    cards = painter.holding_cards(hand, suit) if hand else []
    if not cards:
        holding.put(2, 0, UNSEEN if hand is None else VOID, painter.style("muted"))
    dealt = painter.holding_cards(scene.problem.deal[seat], suit) if cards else []
    gap = 1 if len(painter.notation.ranks(dealt)) + len(dealt) + 2 <= room else 0
    style, x = painter.style("muted") if seat is scene.to_play else Style(), 2
    for card in cards:
        rank = painter.notation.rank(card)
        if card in scene.playable(seat):
            _put_legal(scene, holding, x, card, is_marked=gap > 0)
        else:
            holding.put(x, 0, rank, style, target=card)
        x += len(rank) + gap
    return holding


def _foot(scene: Scene, seat: Seat, width: int) -> Canvas:
    """The legal cards of the hand to play, as widely spaced as they fit."""
    foot, cards = Canvas(), scene.painter.cards(scene.playable(seat))
    foot.put(1, 0, "─" * (width - 2), scene.painter.style("line"))
    for pitch, gap in _SPACINGS:
        if (row := _valued_row(scene, cards, pitch, gap)).width < width:
            break
    foot.paste(1, 1, row)
    return foot


def _valued_row(scene: Scene, cards: list[Card], pitch: int, gap: int) -> Canvas:
    row, x = Canvas(), 0
    for suit, holding in groupby(cards, key=lambda card: card.suit):
        x = row.put(x, 0, scene.painter.suit(suit)) + (gap > 0)
        for _, equals in groupby(holding, key=scene.values.get):
            x = _put_run(scene, row, x, list(equals), pitch)
        x += gap > 1
    # The same size with and without its values, so that it stays put when they come.
    row.width = x - 1 - (gap > 1)
    return row


def _put_run(scene: Scene, row: Canvas, x: int, run: list[Card], pitch: int) -> int:
    """Neighbours of one value, which they share if it is too wide. Returns the next column."""
    widths = [max(pitch, len(scene.painter.notation.rank(card)) + 1) for card in run]
    for n, card in enumerate(run):
        _put_legal(scene, row, x + sum(widths[:n]), card)
    span = sum(widths)
    if run[0] not in scene.values:
        return x + span
    figure = scene.values[run[0]].figure
    figures = (
        "".join(map(figure.ljust, widths)) if len(figure) < pitch else figure.ljust(span - 1, "─")
    )
    return max(x + span, row.put(x, 1, figures.rstrip(), scene.value_style(run[0])) + 1)


def _put_legal(scene: Scene, row: Canvas, x: int, card: Card, is_marked: bool = True) -> None:
    under = scene.painter.style("cursor") if card == scene.cursor else BOLD
    after = row.put(x, 0, scene.painter.notation.rank(card), under, target=card)
    if is_marked:
        mark = BEST_MARK if scene.is_best(card) else " "
        mark_style = under if card == scene.cursor else scene.painter.style("best")
        row.put(after, 0, mark, mark_style, target=card)
