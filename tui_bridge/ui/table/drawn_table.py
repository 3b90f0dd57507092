"""The table with drawn cards, for a pane that has the room."""

from itertools import accumulate

from rich.style import Style

from tui_bridge.game import Card, Seat
from tui_bridge.game.cards import TEN
from tui_bridge.ui.appearance.painter import UNSEEN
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

LEAST_WIDTH, LEAST_HEIGHT = 78, 26
_MOST_WIDTH, _MOST_HEIGHT = 96, 30
_OUTLINE = ("╭───╮", "│   │", "│   │", "╰───╯")
_FILLED = ("▏    ",) * 4
_CARD_HEIGHT, _PITCH = len(_OUTLINE), 3
_FAN_HEIGHT = _CARD_HEIGHT + 1
_MOST_IN_A_SIDE_FAN = 8
_TRICK_PLACES = {TOP: (-2, -5), RIGHT: (4, -2), BOTTOM: (-2, 1), LEFT: (-8, -2)}


def draw(scene: Scene, pane_width: int, pane_height: int) -> Canvas:
    width, height = min(pane_width, _MOST_WIDTH), min(pane_height, _MOST_HEIGHT)
    left, top = (pane_width - width) // 2, (pane_height - height) // 2
    middle_x, middle_y = left + width // 2, top + height // 2
    table = Canvas()
    table.paste(left + 1, top, score_corner(scene))
    table.paste(left + 1, top + height - 4, last_trick_corner(scene))
    side_offset = (width // 2 + 9) // 2
    homes = {
        TOP: (middle_x, top),
        BOTTOM: (middle_x, top + height - 1 - _FAN_HEIGHT),
        LEFT: (middle_x - side_offset, middle_y - _FAN_HEIGHT - 1),
        RIGHT: (middle_x + side_offset + 1, middle_y - _FAN_HEIGHT - 1),
    }
    for place, (x, y) in homes.items():
        if (seat := scene.seat_at(place)) is not scene.problem.deal.absent:
            table.put_centred(x, y, scene.name(seat))
            for row, fan in enumerate(_fans(scene, seat, in_two=place in (LEFT, RIGHT))):
                table.paste(x - fan.width // 2, y + 1 + row * (_FAN_HEIGHT + 1), fan)
    for seat, card in scene.trick:
        x, y = _TRICK_PLACES[scene.place_of(seat)]
        table.paste(middle_x + x, middle_y + y, _face(scene, card))
    if player := scene.to_play:
        x, y = _TRICK_PLACES[scene.place_of(player)]
        table.put(middle_x + x + 2, middle_y + y + 1, scene.pointer(player))
    return table


def _fans(scene: Scene, seat: Seat, in_two: bool) -> list[Canvas]:
    hand = scene.hand(seat)
    if hand is None:
        count = len(scene.position.hands[seat]) if scene.position else scene.problem.deal.size
        return [_backs(scene, count or 1)]
    dealt = scene.painter.cards(scene.problem.deal[seat])
    cut = _cut(dealt) if in_two else len(dealt)
    rows = (dealt[:cut], dealt[cut:])
    return [_fan(scene, seat, [card for card in row if card in hand]) for row in rows]


def _cut(cards: list[Card]) -> int:
    """Where a side hand breaks into two fans: between suits, if both then fit."""
    suits = dict.fromkeys(card.suit for card in cards)
    breaks = accumulate(sum(card.suit is suit for card in cards) for suit in suits)
    cut = min(breaks, key=lambda place: abs(2 * place - len(cards)), default=0)
    return cut if max(cut, len(cards) - cut) <= _MOST_IN_A_SIDE_FAN else (len(cards) + 1) // 2


def _fan(scene: Scene, seat: Seat, cards: list[Card]) -> Canvas:
    fan, playable = Canvas(), scene.playable(seat)
    for n, card in enumerate(cards):
        x = n * _PITCH
        fan.paste(x, 0, _face(scene, card, is_idle=bool(playable) and card not in playable))
        if card == scene.cursor or card in scene.values:
            _put_value(scene, fan, x, card)
    return fan


def _put_value(scene: Scene, fan: Canvas, x: int, card: Card) -> None:
    style = scene.painter.style("cursor") if card == scene.cursor else Style()
    if card in scene.values:
        figure, style = str(scene.values[card].tricks), style + scene.value_style(card)
    else:
        figure = "▲"
    fan.put(x + 1, _CARD_HEIGHT, figure.ljust(2), style, target=card)


def _face(scene: Scene, card: Card, is_idle: bool = False) -> Canvas:
    painter, symbol = scene.painter, card.suit.symbol
    ink = painter.style(f"card_{card.suit.name.lower()}") + BOLD
    if is_idle and painter.lacks("card"):
        ink += Style(bold=False, dim=True)
    rank = "10" if card.rank == TEN else card.rank_letter
    rows = rank, symbol + (BEST_MARK if scene.is_best(card) else ""), "", symbol.rjust(3)
    return _card(scene, rows, "card_idle" if is_idle else "card", ink, card)


def _backs(scene: Scene, count: int) -> Canvas:
    backs, has_faces = Canvas(), not scene.painter.lacks("card")
    ink = scene.painter.style("card" if has_faces else "card_back")
    back = _card(scene, ("", f" {UNSEEN}", "", ""), "card_back" if has_faces else "card", ink)
    for n in range(count):
        backs.paste(n, 0, back)
    return backs


def _card(
    scene: Scene, rows: tuple[str, ...], paper: str, ink: Style, target: Card | None = None
) -> Canvas:
    """Filled with the paper's colour, or in outline where the theme leaves that to the terminal."""
    card, fill, is_outline = Canvas(), scene.painter.fill(paper), scene.painter.lacks(paper)
    for y, edge in enumerate(_OUTLINE if is_outline else _FILLED):
        card.put(0, y, edge, scene.painter.style("card_edge") + fill, target)
    for y, text in enumerate(rows[:2], 1) if is_outline else enumerate(rows):
        card.put(1, y, text, ink + fill)
    return card
