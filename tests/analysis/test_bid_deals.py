"""The deals of a simulation that is given an auction."""

from itertools import islice
from statistics import mean

import pytest

from tui_bridge.analysis.simulation.bid_deals import bid_deals
from tui_bridge.analysis.simulation.contracts import parse_contracts
from tui_bridge.analysis.simulation.question import SimulationQuestion
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.game import Hand, Seat, Suit
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

HAND = Hand.parse("KJ842.T92.A5.876")


def asked(calls, conditions="", contracts=""):
    mix = Mix.of(Conditions.from_line(conditions))
    return SimulationQuestion.of_auction(mix, calls, HAND, parse_contracts(contracts))


def test_the_deals_fit_the_auction_and_the_conditions_on_top():
    deals = list(islice(bid_deals(asked("P 1NT P 3NT AP", "E: 3 spades"), 1, Stop()), 64))
    assert {deal[Seat.WEST] for deal in deals} == {HAND}
    assert {len(deal[Seat.EAST].suit(Suit.SPADES)) for deal in deals} == {3}
    assert 14 < mean(deal[Seat.SOUTH].hcp for deal in deals) < 17


@pytest.mark.parametrize(
    ("question", "key"),
    [
        (["AP"], "passed_out"),
        (["1NT AP", "", "3NT"], "not_as_bid"),
        (["1NT AP", "EW: 20+"], "auction_conditions"),
    ],
)
def test_what_cannot_be_dealt_is_refused(question, key):
    with pytest.raises(IllegalError, match=key):
        asked(*question)
