"""Guarantees and selfish play against searches that try every card and skip nothing."""

import random
from collections import Counter

import pytest

from tests.all_passes import all_pass, played_at_random
from tui_bridge.game import Hand
from tui_bridge.solver import Solver
from tui_bridge.solver.all_pass.guarantee import card_guarantees, guarantees
from tui_bridge.solver.all_pass.selfish import selfish_line
from tui_bridge.support.stop import Stop, Stopped


def endings(has_talon, count):
    chance = random.Random(count + has_talon)
    for number in range(count):
        size = (2, 3, 3, 3, 4)[number % 5]
        opening = all_pass(chance, size, has_talon).opening()
        yield played_at_random(opening, chance.choice([0, 0, 1, 2, 4]), chance)


def forced(position, seat):
    if position.is_over:
        return position.tricks_taken(seat)
    results = [forced(position.play(card), seat) for card in position.legal_cards()]
    return min(results) if position.to_play is seat else max(results)


def habit(position, card):
    """The stated order among equal cards; the greatest is preferred."""
    under = sum(other < card for other in Hand(position.live_bits).suit(card.suit))
    if position.led_suit is None:
        return -under, -card.suit
    ducks = any(c.suit is card.suit is position.led_suit and c > card for _, c in position.trick)
    return ducks, under, card.suit


def selfish_end(position):
    if position.is_over:
        return position
    cards = sorted(position.legal_cards(), key=lambda card: habit(position, card), reverse=True)
    ends = [selfish_end(position.play(card)) for card in cards]
    return min(ends, key=lambda end: end.tricks_taken(position.to_play))


@pytest.mark.parametrize("has_talon", [False, True])
def test_guarantees_equal_a_plain_minimax(has_talon):
    solver, seen = Solver(4), Counter()
    for position in endings(has_talon, 25):
        most = guarantees(position, solver)
        assert most == {seat: forced(position, seat) for seat in position.deal.seats}
        assert card_guarantees(position, solver) == {
            card: forced(position.play(card), position.to_play) for card in position.legal_cards()
        }
        seen.update(most.values())
    assert seen.keys() >= {0, 1, 2, 3}


@pytest.mark.parametrize("has_talon", [False, True])
def test_the_line_is_the_one_that_the_rule_gives(has_talon):
    for position in endings(has_talon, 35):
        assert position.play_all(selfish_line(position)) == selfish_end(position)


def test_in_a_full_deal_no_other_card_does_better_and_no_guarantee_is_broken():
    chance, solver = random.Random(5), Solver(16)
    for has_talon in (False, True):
        opening = all_pass(chance, has_talon=has_talon).opening()
        line = selfish_line(opening)
        end = opening.play_all(line)
        assert all(end.tricks_taken(s) <= most for s, most in guarantees(opening, solver).items())
        for count in range(4, 16):
            position = opening.play_all(line[:count])
            for equals in position.sequences():
                after = position.play(equals[0])
                other = after.play_all(selfish_line(after))
                assert other.tricks_taken(position.to_play) >= end.tricks_taken(position.to_play)


def test_a_stop_ends_the_search():
    stop = Stop()
    stop.set()
    with pytest.raises(Stopped):
        selfish_line(all_pass(random.Random(1)).opening(), stop)
