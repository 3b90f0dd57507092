import random
from collections import Counter
from math import comb

import pytest

from tests.analysis.endings import GAMES, random_position, replayed_layouts
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.game import BRIDGE, Card, Deal, Hand, Position, Seat, Strain
from tui_bridge.support.errors import IllegalError


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_layouts_are_those_in_which_the_play_can_be_repeated(game):
    for seed in range(60):
        position, chance = random_position(game, seed), random.Random(seed)
        first, second = chance.sample(position.deal.seats, 2)
        pinned = Hand.of(chance.sample(list(position.deal[first]), seed % 2))
        layouts = Layouts.of(position, (first, second), pinned)
        assert Counter(layouts) == Counter(replayed_layouts(position, first, second, pinned))
        assert layouts.count == len(list(layouts))


def test_with_the_switch_off_a_void_rules_out_nothing():
    deal = Deal.parse("N:AKQ... .AKQ.. ..AKQ. 432...")
    start = Position.start(deal, Strain.NO_TRUMP, Seat.NORTH)
    position = start.play_all(map(Card.parse, ["SA", "HQ", "DQ", "S2"]))
    assert Layouts.of(position).count == 1
    assert Layouts.of(position, legal_only=False).count == comb(4, 2)


def test_a_sample_has_no_repeats_and_does_not_peek():
    layouts = Layouts.of(random_position(BRIDGE, 3, played=0))
    assert Counter(layouts.sample(1000, random.Random(1))) == Counter(layouts.shares())
    other = Layouts.of(next(iter(layouts)))
    assert other.position != layouts.position
    assert other.sample(9, random.Random(1)) == layouts.sample(9, random.Random(1))


def test_only_a_card_of_the_hidden_hands_can_be_pinned():
    position = random_position(BRIDGE, 1, played=0)
    with pytest.raises(IllegalError, match="not_hidden"):
        Layouts.of(position, pinned=position.deal[position.declarer])
