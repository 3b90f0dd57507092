import numpy as np
import pytest

from tui_bridge.dealing import Conditions, TooTightError, deal_boards
from tui_bridge.dealing.sampling import sampler
from tui_bridge.game import SEATS, Card
from tui_bridge.support.stop import Stop, Stopped

N, E, S, W = SEATS
ACE, KING = Card.parse("SA"), Card.parse("SK")
OPENING = Conditions.from_line("N: 12-14")


def holds(seat, card):
    return lambda deals, stop: (deals[:, seat] >> int(card)) & 1 == 1


def keeps_none(deals, stop):
    return np.zeros(len(deals), bool)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_gives_its_plain_deals_less_those_that_fail(threads):
    plain = (board.deal for board in deal_boards(OPENING, 1000, seed=4))
    expected = [deal for deal in plain if ACE in deal[E] and KING in deal[W]][:20]
    tested = OPENING.with_test(holds(E, ACE)).with_test(holds(W, KING))
    boards = list(deal_boards(tested, 20, seed=4, threads=threads))
    assert [board.deal for board in boards] == expected
    assert [board.board for board in boards] == list(range(1, 21))


def test_a_test_that_nothing_passes_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(sampler, "_MOST_FAILURES_IN_A_ROW", 1000)
    with pytest.raises(TooTightError):
        list(deal_boards(OPENING.with_test(keeps_none), 1))


def test_the_search_for_a_deal_can_be_stopped():
    stop = Stop()

    def stopping(deals, halt):
        stop.set()
        return keeps_none(deals, halt)

    with pytest.raises(Stopped):
        list(deal_boards(OPENING.with_test(stopping), 1, stop=stop))
