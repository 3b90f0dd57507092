"""Calls and auctions."""

import random
from functools import reduce
from itertools import product

import pytest

from tests.formats import made_up
from tests.formats.samples import PBN, one
from tui_bridge.game import Auction, Call, Note, Seat
from tui_bridge.support.errors import BridgeError, IllegalError


@pytest.mark.parametrize(
    ("text", "contract", "declarer"),
    [
        ("1NT, P, 3NT, P, P, P", "3NT", Seat.NORTH),
        ("p p p p", "Pass", None),
        ("1h-1s-2♠-p-4s-x-ap", "4SX", Seat.SOUTH),
        ("P, 1 C, P, P, X, P, P, XX, all pass", "1CXX", Seat.EAST),
        ("1C, X, XX, 1D, AP", "1D", Seat.WEST),
        ("P, P, P", "None", None),
    ],
)
def test_contract_and_declarer(text, contract, declarer):
    auction = Auction.parse(text, Seat.NORTH)
    assert (str(auction.contract), auction.declarer) == (contract, declarer)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1S, 1H", "insufficient"),
        ("1NT, 1NT", "insufficient"),
        ("X", "bad_double"),
        ("1S, P, X", "bad_double"),
        ("1S, X, X", "bad_double"),
        ("1S, XX", "bad_redouble"),
        ("1S, X, P, XX", "bad_redouble"),
        ("1S, AP, P", "is_over"),
        ("8C", "bad_call"),
        ("1C (open", "bad_call"),
    ],
)
def test_what_may_not_be_called(text, key):
    with pytest.raises(BridgeError, match=f"auction.{key}"):
        Auction.parse(text, Seat.NORTH)


def test_a_call_may_be_alerted_and_explained():
    assert Auction.parse("2C! (strong, 22+)", Seat.WEST).calls[0].note == Note(True, "strong, 22+")


def test_an_auction_reads_back_as_it_is_written():
    chance = random.Random(1)
    for _ in range(100):
        auction = made_up.auction(chance, Seat.EAST)
        back = Auction.parse(str(auction), Seat.EAST)
        said = [[(str(c), c.note.alert, c.note.text) for c in a.calls] for a in (auction, back)]
        assert said[0] == said[1]


def test_a_new_auction_sets_the_contract_and_cuts_play_that_no_longer_fits():
    problem = one(PBN)
    same_declarer = problem.with_auction(Auction.parse("P, 4S, AP", Seat.EAST))
    assert (str(same_declarer.contract), same_declarer.dealer) == ("4S", Seat.EAST)
    assert same_declarer.play == problem.play
    other = problem.with_auction(Auction.parse("3NT, AP", Seat.NORTH))
    assert (other.declarer, other.leader, other.play) == (Seat.NORTH, Seat.EAST, ())


def test_a_whole_auction_is_legal_if_each_of_its_calls_is():
    calls = [Call.parse(word) for word in ("P", "X", "XX", "1C", "1NT")]
    for length in range(6):
        for made in product(calls, repeat=length):
            try:
                is_legal = bool(reduce(Auction.with_call, made, Auction(Seat.NORTH)))
            except IllegalError:
                is_legal = False
            assert Auction(Seat.NORTH, made).is_legal == is_legal, made
