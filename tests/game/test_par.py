import random

from tui_bridge.game import BRIDGE, SEATS, Seat, Vulnerability
from tui_bridge.game.par import par


def par_of(makes, dealer="N", vulnerable="None"):
    """`makes` gives the tricks of seats in a strain, like `{"NS S": 10}`; all others are 4."""
    tricks = {
        (seat, key.split()[1]): taken for key, taken in makes.items() for seat in key.split()[0]
    }
    found = par(
        lambda seat, strain: tricks.get((str(seat), str(strain)), 4),
        Seat.parse(dealer),
        Vulnerability.parse(vulnerable),
    )
    return found.score, [str(contract) for contract in found.contracts]


def test_a_deal_on_which_nothing_makes_is_passed_out():
    assert par_of({}) == (0, [])


def test_equal_games_are_all_named_with_their_declarers():
    makes = {"NS S": 11, "N H": 11, "S H": 10, "NS NT": 9}
    assert par_of(makes) == (450, ["4H N +1", "4S NS +1"])


def test_a_part_score_is_bid_high_enough_to_keep_the_opponents_out():
    assert par_of({"NS S": 9, "EW H": 8}, vulnerable="All") == (140, ["2S NS +1"])


def test_a_sacrifice_depends_on_vulnerability():
    makes = {"NS H": 10, "EW S": 7}
    assert par_of(makes, vulnerable="NS") == (500, ["4SX EW -3"])
    assert par_of(makes, vulnerable="All") == (620, ["4H NS ="])


def test_a_sacrifice_is_overbid_when_five_makes():
    assert par_of({"NS H": 11, "EW S": 8}) == (450, ["5H NS ="])


def test_the_dealers_side_gets_a_contract_that_both_make():
    makes = {"NSEW NT": 7}
    assert par_of(makes, dealer="S") == (90, ["1NT NS ="])
    assert par_of(makes, dealer="W") == (-90, ["1NT EW ="])


def test_turning_the_table_turns_the_par():
    chance = random.Random(1)
    for _ in range(100):
        tricks = {(s, strain): chance.randint(3, 11) for s in SEATS for strain in BRIDGE.strains}
        turned = {(seat.left, strain): taken for (seat, strain), taken in tricks.items()}
        dealer = chance.choice(SEATS)
        one = par(lambda *cell, t=tricks: t[cell], dealer, Vulnerability.NORTH_SOUTH)
        other = par(lambda *cell, t=turned: t[cell], dealer.left, Vulnerability.EAST_WEST)
        assert one.score == -other.score
        assert len(one.contracts) == len(other.contracts) > 0
