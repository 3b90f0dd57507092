"""What each preferans seat may know: the discard, the talon, and hands that lie face up."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from tui_bridge.game import PREFERANS, Deal, Hand, Problem, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import every_layout, layout_count, shuffled_layouts
from tui_bridge.support.errors import IllegalError

NORTH, EAST, _, WEST = Seat


def played(seed, strain, cards, leader=EAST):
    """North declares, and so many random cards are played."""
    chance = random.Random(seed)
    problem = Problem(
        Deal.shuffled(PREFERANS, chance), strain=strain, declarer=NORTH, leader=leader
    )
    position = problem.opening()
    for _ in range(cards):
        position = position.play(chance.choice(list(position.legal_cards())))
    return replace(problem, play=position.played, played=cards)


def seen_from(seat, problem):
    return SeatView.of(problem.position(), problem, seat)


def replayed(problem, view):
    """Every deal that East cannot tell from the real one, found by trying them all."""
    kept = [problem.deal[seat] - view.unseen_cards for seat in Seat]
    left = problem.position().hands
    for declarers in map(Hand.of, combinations(view.unseen_cards, len(left[NORTH]))):
        rest = view.unseen_cards - declarers - Hand.of(problem.talon)
        for partners in map(Hand.of, combinations(rest, len(left[WEST] - kept[WEST]))):
            deal = problem.deal.with_hand(NORTH, kept[NORTH] | declarers)
            other = replace(problem, deal=deal.with_hand(WEST, kept[WEST] | partners))
            with suppress(IllegalError):
                other.position()
                yield other


@pytest.mark.parametrize(
    ("strain", "is_open", "shows_talon"),
    [
        (Strain.CLUBS, False, False),
        (Strain.NO_TRUMP, False, True),
        (Strain.CLUBS, True, False),
        (Strain.MISERE, False, False),
    ],
)
def test_a_defender_allows_for_every_discard(strain, is_open, shows_talon):
    for seed in range(4):
        problem = played(seed, strain, 22 + seed)
        problem = problem.with_open_whist() if is_open else problem
        if shows_talon:
            twelve = PREFERANS.pack - problem.deal[EAST] - problem.deal[WEST]
            problem = problem.with_talon(random.Random(seed).sample(list(twelve), 2))
        view = seen_from(EAST, problem)
        others = list(replayed(problem, view))
        rows = [tuple(row) for batch in every_layout(view) for row in batch.tolist()]
        assert len(rows) == len(others) == layout_count(view)
        assert set(map(view.position, rows)) == {other.position() for other in others}
        assert all(seen_from(EAST, other) == view for other in others[::7])
        drawn = shuffled_layouts(view, 3000, np.random.default_rng(seed)).tolist()
        assert set(map(tuple, drawn)) == set(rows)


def test_the_layouts_at_the_start():
    contract, misere = played(1, Strain.CLUBS, 0), played(1, Strain.MISERE, 0)
    assert layout_count(seen_from(NORTH, contract)) == 184_756
    assert layout_count(seen_from(EAST, contract)) == 231 * 184_756
    assert layout_count(seen_from(EAST, misere)) == 66


@pytest.mark.parametrize(
    ("leader", "cards", "is_open"), [(WEST, 0, True), (NORTH, 0, False), (NORTH, 1, True)]
)
def test_the_defenders_open_unless_declarer_has_yet_to_lead(leader, cards, is_open):
    whist = played(1, Strain.CLUBS, cards, leader).with_open_whist()
    for problem in (whist, played(1, Strain.MISERE, cards, leader)):
        assert seen_from(EAST, problem).unseen_seats == ((NORTH,) if is_open else (NORTH, WEST))
        assert seen_from(NORTH, problem).unseen_seats == (() if is_open else (EAST, WEST))
        assert seen_from(NORTH, problem).sees_all_next != is_open


@pytest.mark.parametrize("strain", [Strain.MISERE, Strain.CLUBS])
def test_a_defender_need_give_only_the_hands_in_sight(strain):
    problem = played(2, strain, 7)
    view, deal = SeatView.of_problem(problem), problem.deal
    assert view.seat is not NORTH
    for seat in view.unseen_seats:
        deal = deal.with_hand(seat, None)
    assert SeatView.of_problem(replace(problem, deal=deal)) == view


def test_a_talon_that_a_defender_holds_is_refused():
    problem = played(1, Strain.CLUBS, 0)
    with pytest.raises(IllegalError, match="talon_not_taken"):
        SeatView.of_problem(problem.with_talon(list(problem.deal[WEST])[:2]))
