import pickle
import random
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import NINE_CARDS
from tests.analysis.endings import GAMES, random_position, replayed_layouts
from tui_bridge.game import (
    PREFERANS,
    SEATS,
    Card,
    Contract,
    Deal,
    Position,
    Problem,
    Seat,
    Strain,
    Suit,
)
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import AmbiguousError, IllegalError

NORTH, EAST, SOUTH, WEST = Seat


def nine_cards(play, unknown=(), **changes):
    deal, cards = Deal.parse(NINE_CARDS), tuple(map(Card.parse, play.split()))
    for seat in unknown:
        deal = deal.with_hand(seat, None)
    problem = Problem(deal, contract=Contract.parse("3NT"), declarer=SOUTH, leader=WEST)
    return replace(problem, play=cards, played=len(cards), **changes)


@pytest.mark.parametrize(
    "play, declarer, seat, unseen",
    [
        ("", SOUTH, WEST, (NORTH, EAST, SOUTH)),
        ("C5", SOUTH, SOUTH, (EAST, WEST)),
        ("C5 C2", SOUTH, EAST, (SOUTH, WEST)),
        ("C5 C2", None, EAST, (NORTH, SOUTH)),
    ],
)
def test_each_seat_sees_what_it_would_at_the_table(play, declarer, seat, unseen):
    view = SeatView.of_problem(nine_cards(play, declarer=declarer))
    assert (view.seat, view.unseen_seats, str(view.contract)) == (seat, unseen, "3NT")
    assert SeatView.of_problem(nine_cards(play, unseen, declarer=declarer)) == view


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_layout_gives_the_same_view_and_comes_back_from_it(game):
    for seed in range(30):
        position = random_position(game, seed)
        view = SeatView.of(position)
        assert (view.sequences(), view.tricks_left) == (position.sequences(), position.tricks_left)
        if len(view.unseen_seats) < 2:  # The catchers lie open, and an ending has no discard.
            assert view.any_position() == position
            continue
        layouts = list(replayed_layouts(position, *view.unseen_seats))
        assert view.any_position() in layouts
        for layout in layouts:
            assert SeatView.of(layout) == view
            assert view.position(layout.deal[seat].bits for seat in SEATS) == layout
        assert b"Position" not in pickle.dumps(view)


def test_hands_may_lie_open():
    position = Position.start(Deal.shuffled(PREFERANS, random.Random(1)), Strain.CLUBS, EAST, NORTH)
    assert SeatView.of(position).unseen_seats == (NORTH, WEST)
    assert SeatView.of(position, open_hands=[WEST]).unseen_seats == (NORTH,)
    assert SeatView.of(position, open_hands=SEATS).any_position() == position


def test_a_preferans_discard_shows_a_void_in_trumps_too():
    deal = Deal.parse("N:AK... ..A.A - .A.K.", PREFERANS)
    start = Position.start(deal, Strain.HEARTS, NORTH, NORTH)
    voids = SeatView.of(start.play_all(map(Card.parse, ["SA", "DA", "HA"]))).voids
    assert (voids[EAST], voids[WEST]) == ({Suit.SPADES, Suit.HEARTS}, {Suit.SPADES})


def test_a_hand_in_sight_must_be_given():
    with pytest.raises(AmbiguousError, match="unknown_hand"):
        SeatView.of_problem(nine_cards("C5 C2", (EAST, WEST)))


def test_an_unknown_hand_cannot_follow_to_a_suit_that_it_has_shown_out_of():
    with pytest.raises(IllegalError, match="revoke"):
        SeatView.of_problem(nine_cards("C5 C2 C9 CA S4 H9 SA SQ SK S2 S5 S3", (EAST, WEST)))
