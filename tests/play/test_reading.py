"""The layouts drawn fit the auction and the play, whatever was bid."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tests.play.boards import FLAT, after, board, in_contract, view_of
from tui_bridge.dealing import Conditions
from tui_bridge.game import Auction, Card, Hand, Seat, Suit
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import every_layout, layout_count
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.play.reading.reader import Reader
from tui_bridge.play.sample import draw_layouts
from tui_bridge.support.stop import Stop


def hands(view, seat, reads=True, conditions=None):
    rows, weights, _ = draw_layouts(view, 300, 1, Stop(), conditions, reads)
    return [Hand(int(bits)) for bits in np.repeat(rows[:, seat], weights)]


def share(some_hands, test):
    return sum(map(test, some_hands)) / len(some_hands)


def test_a_no_trump_opening_is_strong_and_balanced():
    def fits(hand):
        return 13 <= hand.hcp <= 17 and min(hand.lengths) >= 2

    view = view_of(board())
    assert share(hands(view, Seat.SOUTH), fits) > 0.8
    assert share(hands(view, Seat.SOUTH, reads=False), fits) < 0.3


def test_a_transfer_shows_the_next_suit():
    north = hands(view_of(board(auction="1NT P 2H P 2S AP")), Seat.NORTH)
    assert share(north, lambda hand: len(hand.suit(Suit.SPADES)) >= 5) > 0.9


def test_a_contract_alone_implies_trumps():
    view = view_of(in_contract(FLAT, "4H"))
    assert basis_of(view) is Basis.CONTRACT
    assert share(hands(view, Seat.SOUTH), lambda hand: len(hand.suit(Suit.HEARTS)) >= 4) > 0.8


def test_the_lead_of_a_king_shows_a_touching_honour():
    deal = "N:K84.Q72.KJ93.982 JT3.KJ5.T87.7643 AQ6.A94.AQ42.AT5 9752.T863.65.KQJ"
    west = hands(view_of(board(deal), "CK"), Seat.WEST)
    assert share(west, lambda hand: Card.parse("CQ") in hand) > 0.85


def test_an_auction_that_does_not_lead_to_the_contract_is_not_read():
    unfinished = replace(board(), auction=Auction.parse("1NT P", Seat.SOUTH))
    assert basis_of(view_of(unfinished)) is Basis.CONTRACT
    assert basis_of(view_of(replace(unfinished, contract=None))) is Basis.RANDOM


def test_conditions_hold_even_against_the_auction():
    conditions = Conditions().with_text(Seat.SOUTH, "0-5 hcp")
    south = hands(view_of(board()), Seat.SOUTH, conditions=conditions)
    assert max(hand.hcp for hand in south) <= 5


@pytest.mark.parametrize("seed", range(6))
def test_layouts_are_legal_after_any_auction_and_play(seed):
    chance = random.Random(seed)
    problem = board(auction="7C X XX P P 7D X 7H P P 7S X 7NT X XX AP", dealer="NESW"[seed % 4])
    position = after(problem)
    for _ in range(8 * seed):
        position = position.play(chance.choice(list(position.legal_cards())))
    view = SeatView.of(position, problem)
    for row in draw_layouts(view, 20, seed, Stop(), reads=True).rows:
        layout = replace(problem, deal=view.position(row).deal)
        assert SeatView.of(layout.opening().play_all(position.played), layout) == view


def test_the_chains_draw_each_layout_as_often_as_it_fits():
    played = "H3 H2 HJ HA D2 D5 DK D7 D3 D8 DA D6 DQ S2 D9 DT D4 H6 DJ C4 C2 C6 CJ CK"
    view = view_of(board(), played + " HT HQ HK H4 C7 C5 CA C8 S5 S4 ST SQ")
    reader, rows = Reader(view), np.vstack(list(every_layout(view)))
    assert layout_count(view) > 20
    exact = np.exp(reader.bidding_logs(rows))
    drawn = reader.bid_layouts(80_000, np.random.default_rng(0))
    seen = [(drawn[:, Seat.WEST] == bits).mean() for bits in rows[:, Seat.WEST]]
    assert seen == pytest.approx(exact / exact.sum(), rel=0.2)
    assert exact.max() > 2 * exact.min()
