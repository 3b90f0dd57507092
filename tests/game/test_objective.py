import pickle

import pytest

from tui_bridge.game import PREFERANS, SEATS, Card, Deal, Position, Strain
from tui_bridge.solver import Solver
from tui_bridge.support.errors import AmbiguousError, IllegalError

N, E, S, W = SEATS
BRIDGE_ENDING = Deal.parse("N:AQ.2.. .K.9.8 32...A K5.A..")
ENDING = Deal.parse("N:A.7.. 7.A.. - K.8..", PREFERANS)


def test_bridge_has_two_partnerships_whoever_declares():
    for declarer in (None, *SEATS):
        objective = Position.start(BRIDGE_ENDING, Strain.SPADES, W, declarer).objective
        assert (objective.sides, objective.counted) == (((N, S), (E, W)), (N, S))
        assert objective.opponents_of(E) == (N, S)
        assert objective.margin(10, 9) == 1


@pytest.mark.parametrize(("strain", "margin"), [(Strain.CLUBS, 2), (Strain.MISERE, -2)])
def test_a_preferans_declarer_is_alone_against_two(strain, margin):
    objective = Position.start(ENDING, strain, N, E).objective
    assert (objective.counted, objective.side_of(W)) == ((E,), (N, W))
    assert objective.are_allies(N, W)
    assert not objective.are_allies(N, E)
    assert objective.margin(2, 0) == margin


def test_in_an_all_pass_deal_each_takes_tricks_alone():
    start = Position.all_pass(ENDING, N)
    end = start.play_all(map(Card.parse, ["SA", "S7", "SK", "H7", "HA", "H8"]))
    assert end.declarer is None
    assert end.objective.avoids_tricks
    assert end.objective.opponents_of(E) == (N, W)
    assert [end.tricks_taken(seat) for seat in (N, E, W)] == [1, 1, 0]
    assert pickle.loads(pickle.dumps(end)).objective == start.objective


def test_an_all_pass_deal_is_never_assumed_and_has_no_single_value():
    with pytest.raises(AmbiguousError):
        Position.start(ENDING, Strain.NO_TRUMP, N)
    with pytest.raises(IllegalError, match="no_all_pass"):
        Position.all_pass(BRIDGE_ENDING, N)
    with pytest.raises(IllegalError, match=r"solver\.all_pass"):
        Solver().card_values(Position.all_pass(ENDING, N))
