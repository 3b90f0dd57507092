"""The table with drawn cards, for a pane that has the room."""

from rich.style import Style

from tui_bridge.game import Card, Hand, Seat, Suit
from tui_bridge.game.cards import TEN
from tui_bridge.ui.appearance.painter import UNSEEN, VOID
from tui_bridge.ui.table.scene import (
    BEST_MARK,
    BOLD,
    BOTTOM,
    CORNER_WIDTH,
    LEFT,
    PLACES,
    RIGHT,
    TOP,
    Scene,
    last_trick_corner,
    record_corner,
    score_corner,
    talon_block,
)
from tui_bridge.ui.widgets.canvas import Canvas

LEAST_WIDTH, LEAST_HEIGHT = 78, 26
_MOST_WIDTH, _MOST_HEIGHT = 96, 30
_OUTLINE = ("╭───╮", "│   │", "│   │", "╰───╯")
_FILLED = ("▏    ",) * 4
_CARD_HEIGHT, _PITCH = len(_OUTLINE), 3
_OVERHANG = len(_OUTLINE[0]) - _PITCH
_FAN_HEIGHT = _CARD_HEIGHT + 1
_STACKED_HEIGHT = 2
"""Of a card in a side hand, where each suit lies over the foot of the one before."""
_SIDE_HEIGHT = 1 + len(Suit) * (_STACKED_HEIGHT + 1)
_TRICK_REACH, _USUAL_SIDE_WIDTH = 9, 20
_TRICK_PLACES = {TOP: (-2, -5), RIGHT: (4, -2), BOTTOM: (-2, 1), LEFT: (-8, -2)}
_TALON_PLACES = {TOP: (-2, -9), RIGHT: (13, -1), BOTTOM: (-2, 6), LEFT: (-22, -1)}


def fits(scene: Scene, pane_width: int, pane_height: int) -> bool:
    """A freak suit in a side hand needs more than the least width."""
    if pane_width < LEAST_WIDTH or pane_height < LEAST_HEIGHT:
        return False
    widest = max(_side_width(scene, scene.seat_at(place)) for place in (LEFT, RIGHT))
    return widest < min(pane_width, _MOST_WIDTH) // 2 - _TRICK_REACH


def draw(scene: Scene, pane_width: int, pane_height: int) -> Canvas:
    """Each suit keeps the place that it had when dealt."""
    width, height = min(pane_width, _MOST_WIDTH), min(pane_height, _MOST_HEIGHT)
    left, top = (pane_width - width) // 2, (pane_height - height) // 2
    middle_x, middle_y = left + width // 2, top + height // 2
    table, record = Canvas(), record_corner(scene)
    table.paste(left + 1, top, score_corner(scene))
    table.paste(left + 1, top + height - 4, last_trick_corner(scene))
    table.paste(left + width - record.width - 1, top, record)
    for place in PLACES:
        if (seat := scene.seat_at(place)) is scene.problem.deal.absent:
            x, y = _TALON_PLACES[place]
            table.paste(middle_x + x, middle_y + y, talon_block(scene))
        elif place in (TOP, BOTTOM):
            hand = _in_a_row(scene, seat)
            x = max(middle_x - hand.width // 2, left + CORNER_WIDTH + 2)
            table.paste(x, top if place == TOP else top + height - 1 - _FAN_HEIGHT, hand)
        else:
            across = _side_width(scene, seat)
            away = _TRICK_REACH + (width // 2 - _TRICK_REACH - across + 1) // 2
            x = middle_x + away if place == RIGHT else middle_x - away - across
            table.paste(x, middle_y - (_SIDE_HEIGHT + 1) // 2, _stacked(scene, seat))
    for seat, card in scene.trick:
        x, y = _TRICK_PLACES[scene.place_of(seat)]
        table.paste(middle_x + x, middle_y + y, _face(scene, card))
    if player := scene.to_play:
        x, y = _TRICK_PLACES[scene.place_of(player)]
        table.put(middle_x + x + 2, middle_y + y + 1, scene.pointer(player))
    return table


def _dealt_width(scene: Scene, seat: Seat, suit: Suit) -> int:
    """Nothing for a void, and for a hand out of sight, whose shape must not show."""
    if scene.hand(seat) is None:
        return 0
    count = len(scene.painter.holding_cards(scene.problem.deal[seat], suit))
    return count and count * _PITCH + _OVERHANG


def _side_width(scene: Scene, seat: Seat) -> int:
    return max(_USUAL_SIDE_WIDTH, *(_dealt_width(scene, seat, suit) for suit in Suit))


def _in_a_row(scene: Scene, seat: Seat) -> Canvas:
    hand, x = Canvas(), 0
    for suit in scene.painter.suits:
        if width := _dealt_width(scene, seat, suit):
            hand.paste(x, 1, _fan(scene, seat, suit, _CARD_HEIGHT))
            x += width + 1
    if scene.hand(seat) is None:
        hand.paste(0, 1, _backs(scene, seat))
    hand.put(0, 0, scene.name(seat))
    hand.width = max(x - 1, _USUAL_SIDE_WIDTH)
    return hand


def _stacked(scene: Scene, seat: Seat) -> Canvas:
    hand = Canvas()
    hand.put(0, 0, scene.name(seat))
    if scene.hand(seat) is None:
        hand.paste(0, 1, _backs(scene, seat))
        return hand
    for row, suit in enumerate(scene.painter.suits):
        fan, y = _fan(scene, seat, suit, _STACKED_HEIGHT), 1 + row * (_STACKED_HEIGHT + 1)
        hand.paste(0, y, fan)
        if not fan.width:
            hand.put(1, y, scene.painter.suit(suit) + f" {VOID}", scene.painter.style("muted"))
    return hand


def _fan(scene: Scene, seat: Seat, suit: Suit, height: int) -> Canvas:
    fan, playable = Canvas(), scene.playable(seat)
    for n, card in enumerate(scene.painter.holding_cards(scene.hand(seat) or Hand(), suit)):
        is_idle = bool(playable) and card not in playable
        fan.paste(n * _PITCH, 0, _face(scene, card, is_idle, height))
        if card == scene.cursor or card in scene.values:
            _put_value(scene, fan, n * _PITCH, height, card)
    return fan


def _put_value(scene: Scene, fan: Canvas, x: int, y: int, card: Card) -> None:
    style = scene.painter.style("cursor") if card == scene.cursor else Style()
    if card in scene.values:
        figure, style = scene.values[card].figure, style + scene.value_style(card)
    else:
        figure = "▲"
    fan.put(x + 1, y, figure.ljust(2), style, target=card)


def _face(scene: Scene, card: Card, is_idle: bool = False, height: int = _CARD_HEIGHT) -> Canvas:
    painter, symbol = scene.painter, card.suit.symbol
    ink = painter.style(f"card_{card.suit.name.lower()}") + BOLD
    if is_idle and painter.lacks("card"):
        ink += Style(bold=False, dim=True)
    rank = "10" if card.rank == TEN else painter.notation.rank(card)
    rows = rank, symbol + (BEST_MARK if scene.is_best(card) else ""), "", symbol.rjust(3)
    return _card(scene, rows[:height], "card_idle" if is_idle else "card", ink, card)


def _backs(scene: Scene, seat: Seat) -> Canvas:
    count = len(scene.position.hands[seat]) if scene.position else scene.problem.deal.size
    backs, has_faces = Canvas(), not scene.painter.lacks("card")
    ink = scene.painter.style("card" if has_faces else "card_back")
    back = _card(scene, ("", f" {UNSEEN}", "", ""), "card_back" if has_faces else "card", ink)
    for n in range(count or 1):
        backs.paste(n, 0, back)
    return backs


def _card(
    scene: Scene, rows: tuple[str, ...], paper: str, ink: Style, target: Card | None = None
) -> Canvas:
    """Filled with the paper's colour, or in outline where the theme leaves that to the terminal."""
    card, fill, is_outline = Canvas(), scene.painter.fill(paper), scene.painter.lacks(paper)
    edges, is_whole = _OUTLINE if is_outline else _FILLED, len(rows) == _CARD_HEIGHT
    for y, edge in enumerate(edges if is_whole else edges[1:-1]):
        card.put(0, y, edge, scene.painter.style("card_edge") + fill, target)
    for y, text in enumerate(rows[:2], 1) if is_outline and is_whole else enumerate(rows):
        card.put(1, y, text, ink + fill)
    return card
