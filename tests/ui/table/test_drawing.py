"""Whatever the deal, every card is on the table, inside the pane, with its value under it."""

import random
import re
from dataclasses import replace
from itertools import combinations, islice

import pytest
from rich.style import Style

from tui_bridge.game import BRIDGE, PREFERANS, Deal, Hand, Position, Problem, Seat
from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.settings.themes import load_theme
from tui_bridge.ui.appearance.painter import Painter
from tui_bridge.ui.panes.arrangement import PANES, arrange
from tui_bridge.ui.table import drawn_table, text_table
from tui_bridge.ui.table.scene import LEFT, RIGHT, Scene
from tui_bridge.ui.table.values import Shown
from tui_bridge.ui.widgets.canvas import strip_of

RUSSIAN = {14: "Т", 13: "К", 12: "Д", 11: "В"}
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
            figure = chance.choice(("9", "10", "11", "=", "-1"))
            values |= dict.fromkeys(equals, Shown(figure, figure == "11"))
        problem = Problem(deal, dealer=Seat.WEST)
        yield Scene(painter, tr, problem, position, frozenset(), values, True, None, number % 4)


def places_of(canvas):
    """The top left cell of each card in its hand, and the same of its last picture."""
    first, last = {}, {}
    for (x, y), card in sorted(canvas.targets.items(), key=lambda item: item[0][::-1]):
        first.setdefault(card, (x, y))
        if card not in last or y > last[card][1]:
            last[card] = x, y
    return first, last


def scenes_for(table, width, height, count):
    """A deal that cannot be drawn is shown in text."""
    fitting = (s for s in scenes(9 * count) if table is text_table or table.fits(s, width, height))
    found = list(islice(fitting, count))
    assert len(found) == count
    return found


@pytest.mark.parametrize(("table", "width", "height"), TABLES)
def test_every_card_and_value_shows(table, width, height):
    for scene in scenes_for(table, width, height, 200 if table is text_table else 60):
        canvas = table.draw(scene, width, height)
        rows = [strip_of(canvas.row(y, width), Style()).text for y in range(height)]
        picture, (places, feet) = "\n".join(rows), places_of(canvas)
        inset = 0 if table is text_table else 1
        for card in (card for hand in scene.position.hands for card in hand):
            x, y = places[card]
            assert min(x, y) >= 0, picture
            assert rows[y].startswith(RUSSIAN.get(card.rank, str(card.rank)), x + inset), picture
            if card in scene.values:
                x, y = feet[card]
                figures = re.finditer(r"[-=\d]+─*", rows[y + 1 - inset])
                figure = next(m for m in figures if x in range(*m.span()))
                assert figure[0].rstrip("─") == scene.values[card].figure, picture
        for seat in scene.position.deal.seats:
            assert scene.name(seat).plain in picture, picture
        for _, card in scene.trick if table is text_table else ():
            assert scene.painter.card(card).plain in picture, picture


@pytest.mark.parametrize(("table", "width", "height"), TABLES)
def test_a_card_moves_only_to_close_a_gap_in_its_suit(table, width, height):
    for scene in scenes_for(table, width, height, 10):
        position, before = scene.position, places_of(table.draw(scene, width, height))[0]
        for _ in range(8):
            player, played = position.to_play, max(position.legal_cards())
            position = position.play(played)
            values = dict.fromkeys(position.legal_cards(), Shown("10", True))
            later = replace(scene, position=position, values=values)
            after = places_of(table.draw(later, width, height))[0]
            for card in (card for hand in position.hands for card in hand):
                closes_up = card.suit is played.suit and card in position.hands[player]
                assert after[card][closes_up:] == before[card][closes_up:]
            before = after


def test_drawn_suits_neither_touch_nor_share_a_side_row():
    for scene in scenes_for(drawn_table, 78, 26, 20):
        canvas = drawn_table.draw(scene, 78, 26)
        for (x, y), card in canvas.targets.items():
            assert canvas.targets.get((x + 1, y), card).suit is card.suit
        places = places_of(canvas)[0]
        for hand in (scene.hand(scene.seat_at(place)) or () for place in (LEFT, RIGHT)):
            assert len({(places[c][1], c.suit) for c in hand}) == len({places[c][1] for c in hand})


@pytest.mark.parametrize("has_conditions", [True, False])
def test_the_panes_tile_every_terminal_and_the_table_is_whole(has_conditions):
    for width in range(80, 260, 3):
        for height in range(22, 70, 3):
            slots = arrange(width, height, has_conditions)
            assert sorted(name for names in slots for name in names) == sorted(PANES)
            assert sum(region.area for region in slots.values()) == width * height
            assert not any(a.overlaps(b) for a, b in combinations(slots.values(), 2))
            assert all(region.width >= 32 and region.height >= 10 for region in slots.values())
            assert slots["table",].width >= 48 and slots["table",].height >= 22
            is_cramped = width < 112 or (width < 144 and height < 28)
            assert (len(slots) == 4) == has_conditions or is_cramped
