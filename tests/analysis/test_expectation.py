import pytest

from tui_bridge.analysis.expectation import best_of, expect_levels
from tui_bridge.analysis.histogram import Estimate, Histogram, Stratum
from tui_bridge.analysis.wording import figure, percent
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Position, Seat, Strain
from tui_bridge.game.scoring import Stakes


@pytest.mark.parametrize("players", [3, 4])
def test_nine_beats_eight_when_it_nearly_always_makes(players):
    histogram = Histogram((0, 0, 0, 0, 0, 0, 0, 98, 7324, 132882, 44452))
    position = Position.start(Deal.shuffled(PREFERANS), Strain.DIAMONDS, Seat.WEST, Seat.NORTH)
    levels = expect_levels(histogram, position, Stakes(PREFERANS, players=players))
    assert str(best_of(levels).contract) == "9D"
    assert sum(score.value for score in levels[3].scores) == pytest.approx(0, abs=1e-9)


def test_east_wests_contracts_are_scored_on_their_own_tricks():
    north_south_take_three_or_four = Histogram((0, 0, 0, 1, 1, *[0] * 9))
    position = Position.start(Deal.shuffled(), Strain.SPADES, Seat.NORTH)
    stakes = Stakes(BRIDGE, vulnerable=True)
    best = best_of(expect_levels(north_south_take_three_or_four, position, stakes))
    assert (str(best.contract), best.chance, best.score) == ("4S", (0.5, 0), (260, 0))
    assert expect_levels(north_south_take_three_or_four, position, stakes, 1)[3].score == (295, 0)


def test_what_a_sample_never_showed_is_not_ruled_out():
    never, always = Histogram((0, 0), (Stratum(10**6, (0, 100)),)).shares()
    assert (never, always) == (pytest.approx((0, 0.03)), pytest.approx((1, 0.03)))


def test_layouts_with_no_sample_could_be_anything():
    share = Histogram((90, 0), (Stratum(10, (0, 0)),)).shares()[1]
    assert share == pytest.approx((0, 0.1))


def test_rounding_hides_neither_an_error_nor_a_rare_result():
    assert figure(Estimate(1.0, 0.001)) == "1.0±0.1"
    assert [percent(Estimate(x)) for x in (0, 1e-6, 1 - 1e-6, 1)] == [
        "0.0%",
        "<0.1%",
        ">99.9%",
        "100.0%",
    ]
