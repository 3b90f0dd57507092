"""The table in text, a suit to a row. Any deal fits 46 columns by 20 rows."""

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
    score_corner,
)
from tui_bridge.ui.widgets.canvas import Canvas

_TRICK_WIDTH = 10
_HAND_ROWS = 5
_MOST_WIDTH, _MOST_HEIGHT = 64, 25
_TRICK_PLACES = {TOP: (4, 0), RIGHT: (7, 1), BOTTOM: (4, 2), LEFT: (1, 1)}


def draw(scene: Scene, pane_width: int, pane_height: int) -> Canvas:
    width, height = min(pane_width, _MOST_WIDTH), min(pane_height, _MOST_HEIGHT)
    table = Canvas()
    table.paste((pane_width - width) // 2, (pane_height - height) // 2, _laid(scene, width, height))
    return table


def _laid(scene: Scene, width: int, height: int) -> Canvas:
    """Every hand has its home, and gives way only when one with values needs the rows."""
    trick_x = (width - _TRICK_WIDTH) // 2
    east_x = trick_x + _TRICK_WIDTH + 1
    left = _hand(scene, scene.seat_at(LEFT), trick_x - 1)
    right = _hand(scene, scene.seat_at(RIGHT), width - east_x)
    side_rows = max(left.height, right.height, _HAND_ROWS)
    is_crowded = side_rows + 2 * _HAND_ROWS > height
    room = _TRICK_WIDTH if is_crowded else width - trick_x
    top, bottom = (_hand(scene, scene.seat_at(place), room) for place in (TOP, BOTTOM))

    middle = (height - 1) // 2
    top_y = max(0, min(middle - 3 - max(top.height, _HAND_ROWS), middle - side_rows // 2 - 5))
    bottom_y = min(height - bottom.height, middle + max(4, (side_rows + 1) // 2))
    free = range(top_y + top.height, bottom_y)
    table = Canvas()
    table.paste(1, 0, score_corner(scene))
    table.paste(1, height - 4, last_trick_corner(scene))
    table.paste(trick_x, top_y, top)
    table.paste(trick_x, bottom_y, bottom)
    table.paste(trick_x, _within(free, middle - 1, 3), _trick(scene))
    for x, hand in ((max(1, trick_x - 17), left), (east_x, right)):
        home = middle - 2 - max(0, hand.height - _HAND_ROWS) // 2
        table.paste(
            min(x, trick_x - hand.width) if hand is left else x,
            _within(free, home, hand.height),
            hand,
        )
    return table


def _within(rows: range, home: int, height: int) -> int:
    return max(rows.start, min(home, rows.stop - height))


def _trick(scene: Scene) -> Canvas:
    trick = Canvas()
    for seat, card in scene.trick:
        trick.put(*_TRICK_PLACES[scene.place_of(seat)], scene.painter.card(card), BOLD)
    if player := scene.to_play:
        trick.put(*_TRICK_PLACES[scene.place_of(player)], scene.pointer(player))
    return trick


def _hand(scene: Scene, seat: Seat, room: int) -> Canvas:
    block = Canvas()
    if seat is scene.problem.deal.absent:
        return block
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
    elif cards[0] in scene.playable(seat):
        holding.paste(2, 0, _playable(scene, cards, room - 2))
    else:
        pitch = 2 if 2 * len(cards) + 1 <= room else 1
        style = painter.style("muted") if seat is scene.to_play else Style()
        for n, card in enumerate(cards):
            holding.put(2 + pitch * n, 0, card.rank_letter, style, target=card)
    return holding


def _playable(scene: Scene, cards: list[Card], room: int) -> Canvas:
    """Spaced out if there is room, else closed up, else on two rows."""
    for pitch in (3, 2):
        row = _valued_row(scene, cards, pitch)
        if row.width <= room or len(cards) == 1:
            return row
    half, rows = (len(cards) + 1) // 2, Canvas()
    for part in (cards[:half], cards[half:]):
        rows.paste(0, rows.height, _playable(scene, part, room))
    return rows


def _valued_row(scene: Scene, cards: list[Card], pitch: int) -> Canvas:
    row, x = Canvas(), 0
    for shown, group in groupby(cards, key=scene.values.get):
        run = list(group)
        for n, card in enumerate(run):
            _put_rank(scene, row, x + pitch * n, card)
        span = pitch * len(run)
        if shown:
            figure = str(shown.tricks)
            # Closed up, two-digit values would run together: neighbours then share one.
            if len(figure) < pitch:
                figures = (figure.ljust(pitch) * len(run)).rstrip()
            else:
                figures = figure.ljust(span - 1, "─")
            row.put(x, 1, figures, scene.value_style(run[0]))
            span = max(span, len(figures) + 1)
        x += span
    # The same size with and without its marks, so that it stays put when the values come.
    row.width = max(row.width, pitch * (len(cards) - 1) + 2)
    row.height = 2 if scene.has_value_rows else 1
    return row


def _put_rank(scene: Scene, row: Canvas, x: int, card: Card) -> None:
    under = scene.painter.style("cursor") if card == scene.cursor else BOLD
    row.put(x, 0, card.rank_letter, under, target=card)
    mark = BEST_MARK if scene.is_best(card) else " "
    mark_style = under if card == scene.cursor else scene.painter.style("best")
    row.put(x + 1, 0, mark, mark_style, target=card)
