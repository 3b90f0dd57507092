"""A few cards in many layouts, against solving each layout alone."""

import random
from contextlib import suppress

import numpy as np
import pytest

from tests.minimax import random_ending
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Hand, Position
from tui_bridge.solver import Solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop, Stopped

GAMES = pytest.mark.parametrize("game", [BRIDGE, PREFERANS], ids=str)


def layouts_of(position, chance, number):
    """The same play, with the unplayed cards of all but the mover dealt again."""
    deal, layouts = position.deal, [position]
    others = [seat for seat in deal.seats if seat is not position.to_play]
    for _ in range(number):
        cards = [card for seat in others for card in position.hands[seat]]
        chance.shuffle(cards)
        hands = {seat: deal.hands[seat] for seat in deal.seats}
        for seat in others:
            held = position.hands[seat]
            hands[seat] = (hands[seat] - held) | Hand.of(cards.pop() for _ in held)
        dealt = Deal.of(hands, deal.absent)
        start = Position.start(dealt, position.strain, position.opening_leader, position.declarer)
        with suppress(IllegalError):
            layouts.append(start.play_all(position.played))
    return layouts


def as_rows(layouts):
    rows = [[hand.bits if hand else 0 for hand in layout.deal.hands] for layout in layouts]
    return np.array(rows, np.int64)


@GAMES
def test_each_card_has_the_value_that_it_has_in_each_layout_alone(game):
    chance, solver, alone = random.Random(1), Solver(), Solver()
    differing = 0
    for played in [*range(8)] * 5:
        position = random_ending(chance, game, chance.choice((3, 6, 8)), played)
        layouts, cards = layouts_of(position, chance, 12), list(position.legal_cards())
        values = solver.sample_values(position, as_rows(layouts), cards).tolist()
        expected = map(alone.card_values, layouts)
        assert values == [[by_card[card] for card in cards] for by_card in expected]
        differing += values[0] != values[-1]
    assert differing > 10


def test_full_deals_outgrow_the_proofs_worth_keeping_and_change_no_answer():
    chance = random.Random(2)
    position = random_ending(chance, BRIDGE, 13, played=1)
    layouts, cards = layouts_of(position, chance, 8), list(position.legal_cards())
    values = Solver().sample_values(position, as_rows(layouts), cards).tolist()
    expected = (Solver().card_values(layout) for layout in layouts)
    assert values == [[by_card[card] for card in cards] for by_card in expected]


def test_a_stop_gives_no_values():
    position, solver, stop = random_ending(random.Random(1), BRIDGE, 6), Solver(), Stop()
    solver.tricks(position)
    stop.set()
    with pytest.raises(Stopped):
        solver.sample_values(position, as_rows([position]), list(position.legal_cards()), stop)
