"""Advice on layouts that are weighed by the auction and the play."""

from dataclasses import replace

import pytest

from tests.analysis.advice.examples import GUESS
from tests.bid_boards import LATE, SLAM, bid_board
from tui_bridge.analysis.advice.advise import final_advice
from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.game import Card, Seat, Suit
from tui_bridge.game.seat_view import SeatView


def advised(problem, target, **options):
    question = AdviceQuestion(target, seconds=None, threads=1, **options)
    return final_advice(SeatView.of_problem(problem), question)


def test_the_overcall_and_the_lead_show_in_the_hidden_hands():
    read, unread = (advised(SLAM, 12, depth=1, layouts=2, reads=on) for on in (True, False))
    west, random_west, queen = (
        read.portraits[Seat.WEST],
        unread.portraits[Seat.WEST],
        Card.parse("DQ"),
    )
    assert (read.basis, unread.basis) == ("auction", "random")
    assert west.lengths[Suit.DIAMONDS] > random_west.lengths[Suit.DIAMONDS] + 0.5
    assert west.honours[queen] > 0.9
    # Twelve places against thirteen, halved by restricted choice.
    assert random_west.honours[queen] == pytest.approx(6 / 19, abs=0.02)
    assert sum(west.lengths.values()) == pytest.approx(13)
    assert sum(hand.mean_hcp for hand in read.portraits.values()) == pytest.approx(8)


def test_only_unread_weights_give_an_exact_answer():
    read, unread = advised(LATE, 12), advised(LATE, 12, reads=False)
    assert read.sample.is_whole and read.is_finished and not read.is_exact
    assert unread.is_exact


def test_an_ending_is_never_read():
    on, off = advised(GUESS, 4), advised(GUESS, 4, reads=False)
    assert on.is_exact and (on.sample, on.verdicts) == (off.sample, off.verdicts)


def test_among_equal_leads_it_takes_the_top_of_the_sequence():
    board = bid_board("N:- - - 74.754.KQJT9.752", "1NT P 3NT AP")
    advice = advised(board, 0, layouts=1)
    assert {advice.value(card) for card in advice.verdicts} == {1}
    assert advice.best == Card.parse("DK")


def test_an_unfinished_auction_leaves_the_contract_to_read():
    cut = replace(LATE, auction=replace(LATE.auction, calls=LATE.auction.calls[:3]))
    advice = advised(cut, 12, depth=1)
    assert advice.basis == "contract"
    assert advice.sample == advised(replace(LATE, auction=None), 12, depth=1).sample
