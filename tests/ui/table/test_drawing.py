"""Whatever the deal, every card is on the table, inside the pane, with its value under it."""

import random
import re
from itertools import combinations

import pytest
from rich.style import Style

from tui_bridge.game import BRIDGE, PREFERANS, Deal, Hand, Position, Problem, Seat
from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.settings.themes import load_theme
from tui_bridge.ui.appearance.painter import Painter
from tui_bridge.ui.panes.arrangement import PANES, arrange
from tui_bridge.ui.table import drawn_table, text_table
from tui_bridge.ui.table.scene import Scene
from tui_bridge.ui.table.values import Shown
from tui_bridge.ui.widgets.canvas import strip_of

TABLES = [(text_table, 46, 20), (text_table, 46, 21), (text_table, 70, 37), (drawn_table, 78, 26)]


def freak(chance):
    """From thirteen-card suits to flat hands, as the pack is shuffled less or more."""
    blur = chance.choice((0, 4, 10, 20, 200))
    order = sorted(enumerate(BRIDGE.pack), key=lambda item: item[0] + chance.uniform(0, blur))
    return Deal(tuple(Hand.of(card for _, card in order[n : n + 13]) for n in range(0, 52, 13)))


def scenes(count):
    chance, tr = random.Random(5), Language("russian")
    painter = Painter(load_theme("dark").colours, Preferences(), tr)
    for number in range(count):
        deal = freak(chance) if number % 5 else Deal.shuffled(PREFERANS, chance)
        declarer, leader = chance.choices(deal.seats, k=2)
        position = Position.start(deal, chance.choice(deal.game.strains), leader, declarer)
        for _ in range(chance.choice((0, 0, 1, 2, 3, 4, 6, 9))):
            position = position.play(chance.choice(list(position.legal_cards())))
        values = {}
        for equals in position.sequences():
            tricks = chance.choice((9, 10, 11))
            values |= dict.fromkeys(equals, Shown(tricks, tricks == 11))
        problem = Problem(deal, dealer=Seat.WEST)
        yield Scene(painter, tr, problem, position, frozenset(), values, True, None, number % 4)


@pytest.mark.parametrize(("table", "width", "height"), TABLES)
def test_every_card_and_value_shows(table, width, height):
    for scene in scenes(200 if table is text_table else 60):
        canvas = table.draw(scene, width, height)
        rows = [strip_of(canvas.row(y, width), Style()).text for y in range(height)]
        picture, places = "\n".join(rows), {}
        for (x, y), card in sorted(canvas.targets.items()):
            places.setdefault(card, (x, y) if table is text_table else (x + 1, y))
        for card in (card for hand in scene.position.hands for card in hand):
            x, y = places[card]
            assert min(x, y) >= 0, picture
            assert rows[y][x].replace("1", "T") == card.rank_letter, picture
            if card in scene.values:
                under = rows[y + (1 if table is text_table else 4)]
                figure = next(m for m in re.finditer(r"\d+─*", under) if x in range(*m.span()))
                assert int(figure[0].rstrip("─")) == scene.values[card].tricks, picture
        for seat in scene.position.deal.seats:
            assert scene.name(seat).plain in picture, picture
        for _, card in scene.trick if table is text_table else ():
            assert scene.painter.card(card).plain in picture, picture


def test_the_panes_tile_every_terminal_and_the_table_is_whole():
    for width in range(80, 260, 3):
        for height in range(22, 70, 3):
            slots = arrange(width, height)
            assert sorted(name for names in slots for name in names) == sorted(PANES)
            assert sum(region.area for region in slots.values()) == width * height
            assert not any(a.overlaps(b) for a, b in combinations(slots.values(), 2))
            assert all(region.width >= 32 and region.height >= 10 for region in slots.values())
            assert slots["table",].width >= 48 and slots["table",].height >= 22
            assert len(slots) == 4 or width < 112 or (width < 144 and height < 28)
