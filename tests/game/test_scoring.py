import pytest

from tui_bridge.game import BRIDGE, PASSED_OUT, PREFERANS, Contract
from tui_bridge.game.scoring import Stakes, Whist, bridge_score, imps, preferans_scores
from tui_bridge.support.errors import IllegalError


@pytest.mark.parametrize(
    ("contract", "tricks", "not_vulnerable", "vulnerable"),
    [
        ("1C", 7, 70, 70),
        ("2NT", 9, 150, 150),
        ("3NT", 9, 400, 600),
        ("4D", 11, 150, 150),
        ("4S", 11, 450, 650),
        ("2HX", 8, 470, 670),
        ("2CX", 9, 280, 380),
        ("1CXX", 8, 430, 630),
        ("1NTXX", 13, 1760, 3160),
        ("6D", 12, 920, 1370),
        ("7NTXX", 13, 2280, 2980),
        ("4S", 7, -150, -300),
        ("4SX", 9, -100, -200),
        ("4SX", 7, -500, -800),
        ("4SX", 6, -800, -1100),
        ("7NTXX", 0, -7000, -7600),
        ("Pass", 0, 0, 0),
    ],
)
def test_bridge_scores(contract, tricks, not_vulnerable, vulnerable):
    assert bridge_score(Contract.parse(contract), tricks) == not_vulnerable
    assert bridge_score(Contract.parse(contract), tricks, vulnerable=True) == vulnerable


def test_imps_at_the_edges_of_the_scale():
    differences = [0, 10, 20, 40, 50, 420, 430, 740, 750, 3990, 4000, 7600]
    expected = [0, 0, 1, 1, 2, 9, 10, 12, 13, 23, 24, 24]
    assert [imps(difference) for difference in differences] == expected
    assert [-imps(-difference) for difference in differences] == expected


@pytest.mark.parametrize(
    ("contract", "tricks", "whist", "scores"),
    [
        ("8H", 8, Whist.ALWAYS, (28, -8, -20)),
        ("6S", 7, Whist.ALWAYS, (14, -14, 0)),
        ("9D", 8, Whist.ALWAYS, (-100, 44, 28, 28)),
        ("misere", 2, Whist.ALWAYS, (-400 / 3, 200 / 3, 200 / 3)),
        ("misere", 0, Whist.PASS, (75, -25, -25, -25)),
        ("10NT", 10, Whist.ALWAYS, (75, -25, -25, -25)),
        ("6S", 3, Whist.PASS, (15, -5, -5, -5)),
        ("6S", 3, Whist.HALF, (11, -1, -5, -5)),
        ("7S", 3, Whist.HALF, (26, -6, -10, -10)),
        ("8S", 3, Whist.HALF, (45, -15, -15, -15)),
        ("6S", 6, Whist.WHIST_OR_PASS, (7, 3, -5, -5)),
        ("6S", 7, Whist.WHIST_OR_PASS, (15, -5, -5, -5)),
        ("6S", 7, Whist.WHIST_OR_HALF, (11, -1, -5, -5)),
    ],
)
def test_preferans_scores(contract, tricks, whist, scores):
    found = preferans_scores(Contract.parse(contract), tricks, len(scores), whist)
    assert found == pytest.approx(scores)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("whist", Whist)
def test_preferans_scores_add_up_to_zero(players, whist):
    stakes = Stakes(PREFERANS, players=players, whist=whist)
    for strain in PREFERANS.strains:
        for contract in stakes.contracts(strain):
            for tricks in range(11):
                assert sum(stakes.scores(contract, tricks)) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("stakes", "contract", "tricks"),
    [
        (Stakes(BRIDGE), "8S", 8),
        (Stakes(BRIDGE), "misere", 0),
        (Stakes(BRIDGE), "4S", 14),
        (Stakes(BRIDGE), "4S", -1),
        (Stakes(PREFERANS), "5S", 5),
        (Stakes(PREFERANS), "6SX", 6),
        (Stakes(PREFERANS), "6S", 11),
        (Stakes(PREFERANS), str(PASSED_OUT), 0),
        (Stakes(PREFERANS, players=5), "6S", 6),
    ],
)
def test_a_result_that_cannot_occur_is_refused(stakes, contract, tricks):
    with pytest.raises(IllegalError):
        stakes.scores(Contract.parse(contract), tricks)
