import random
from dataclasses import replace

import pytest

from tests.sheets import HALF, PASS, WHIST, random_sheet
from tui_bridge.game import PREFERANS, Contract
from tui_bridge.game.scoring import Stakes, Whist
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, HouseRules
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome
from tui_bridge.game.scoring.score_sheet import Figures, Row, ScoreSheet
from tui_bridge.settings.preferences import CHOICES, Preferences
from tui_bridge.support.errors import BridgeError

BOTH, LEFT, RIGHT = (WHIST, WHIST), (WHIST, PASS), (PASS, WHIST)
LENINGRAD, ROSTOV = {"convention": "leningrad"}, {"convention": "rostov"}


def sheet_of(*outcomes, target=0, **rules):
    rows = tuple(Row(outcome, (0, 1, 2)) for outcome in outcomes)
    return ScoreSheet(("A", "B", "C"), HouseRules(**rules), target, rows=rows)


@pytest.mark.parametrize(
    ("rules", "level", "calls", "tricks", "pool", "mountain", "against_declarer"),
    [
        ({}, 9, BOTH, (7, 2, 1), 0, [16, 0, 0], [32, 24]),
        ({}, 7, BOTH, (8, 0, 2), 4, [0, 0, 0], [0, 8]),
        ({}, 7, BOTH, (10,), 4, [0, 4, 4], [0, 0]),
        ({}, 6, BOTH, (7, 3, 0), 2, [0, 0, 2], [6, 0]),
        ({"short_whister": "own"}, 6, BOTH, (7, 3, 0), 2, [0, 0, 4], [6, 0]),
        ({"short_whister": "own"}, 6, BOTH, (6, 4, 0), 2, [0, 0, 0], [8, 0]),
        ({}, 9, BOTH, (10,), 8, [0, 0, 8], [0, 0]),
        ({"high_whist": "both"} | ROSTOV, 8, BOTH, (10,), 6, [0, 1.5, 1.5], [0, 0]),
        ({}, 10, (), (9, 0, 1), 0, [10, 0, 0], [10, 20]),
        ({}, 10, LEFT, (10,), 10, [0, 0, 0], [0, 0]),
        ({"ten": "whisted"}, 10, LEFT, (10,), 10, [0, 10, 0], [0, 0]),
        ({}, 7, (PASS, HALF), (), 4, [0, 0, 0], [0, 4]),
        ({}, 8, (PASS, PASS), (), 6, [0, 0, 0], [0, 0]),
        (LENINGRAD, 6, RIGHT, (5,), 0, [4, 0, 0], [14, 14]),
        (LENINGRAD, 6, RIGHT, (8,), 2, [0, 0, 4], [0, 8]),
        (LENINGRAD, 8, BOTH, (7, 3, 0), 0, [12, 0, 0], [48, 12]),
        (ROSTOV, 6, LEFT, (3,), 0, [6, 0, 0, 0], [37, 37, 30]),
        ({"dealer_consolation": "no"} | ROSTOV, 6, LEFT, (3,), 0, [6, 0, 0, 0], [37, 37, 0]),
        (ROSTOV, 0, (), (3,), 0, [30, 0, 0, 0], [0, 0, 0]),
        (LENINGRAD, 0, (), (0,), 10, [0, 0, 0], [0, 0]),
    ],
)
def test_what_a_contract_writes(rules, level, calls, tricks, pool, mountain, against_declarer):
    tally = ContractOutcome(level, tricks, calls).tally(HouseRules(**rules), len(mountain))
    assert (tally.pool[0], sum(tally.pool), tally.mountain) == (pool, pool, mountain)
    assert [row[0] for row in tally.whists[1:]] == against_declarer
    assert sum(map(sum, tally.whists)) == sum(against_declarer)


@pytest.mark.parametrize(
    ("rules", "run", "tricks", "pool", "mountain", "whists"),
    [
        ({}, 7, (1, 0, 9), [0, 3, 0], [3, 0, 27], {}),
        ({"all_pass_price": "1-1-1"}, 2, (2, 3, 5), [0, 0, 0], [2, 3, 5], {}),
        ({"all_pass_price": "1-2-4"}, 2, (2, 3, 5), [0, 0, 0], [8, 12, 20], {}),
        (LENINGRAD, 1, (0, 4, 5, 1), [4, 0, 0, 0], [0, 16, 20, 4], {}),
        (LENINGRAD, 0, (1, 4, 5, 0), [0, 0, 0, 2], [2, 8, 10, 0], {}),
        (ROSTOV, 3, (4, 1, 5, 0), [0] * 4, [0] * 4, {(1, 0): 20, (1, 2): 25}),
        (ROSTOV, 0, (0, 10, 0), [1, 0, 1], [0] * 3, {(0, 1): 25, (2, 1): 25}),
    ],
)
def test_what_an_all_pass_writes(rules, run, tricks, pool, mountain, whists):
    tally = AllPassOutcome(tricks).tally(HouseRules(**rules), len(tricks), run)
    written = {(a, b): n for a, row in enumerate(tally.whists) for b, n in enumerate(row) if n}
    assert (tally.pool, tally.mountain, written) == (pool, mountain, whists)


@pytest.mark.parametrize(
    ("outcome", "key"),
    [
        (ContractOutcome(6, (), (HALF, PASS)), "bad_half_whist"),
        (ContractOutcome(8, (), (PASS, HALF)), "bad_half_whist"),
        (ContractOutcome(6, (6,), BOTH), "each_whisters_tricks"),
        (ContractOutcome(6, (6, 2, 1), BOTH), "tricks_sum"),
        (ContractOutcome(6, (6,), (PASS, PASS)), "not_played"),
        (ContractOutcome(9, (9,)), "two_calls"),
        (ContractOutcome(0, (1,), LEFT), "misere_calls"),
        (AllPassOutcome((3, 2, 2, 3)), "dealers_tricks"),
    ],
)
def test_a_deal_that_cannot_occur_is_refused(outcome, key):
    with pytest.raises(BridgeError, match=key):
        outcome.tally(HouseRules(), 4)


@pytest.mark.parametrize(("way_out", "runs"), [("made", [1, 1, 2, 0]), ("any", [1, 0, 1, 0])])
def test_which_contract_ends_a_run_of_all_passes(way_out, runs):
    passed, down = AllPassOutcome((3, 3, 4)), ContractOutcome(7, (6,), LEFT)
    sheet = sheet_of(passed, down, passed, ContractOutcome(0, (0,)), all_pass_exit=way_out)
    assert [standing.run for standing in sheet.standings[1:]] == runs


def test_the_lowest_bid_rises_in_a_run():
    levels = [HouseRules(all_pass_bid="7-8").lowest_level(run) for run in range(4)]
    assert levels == [6, 7, 8, 8]


def test_a_surplus_fills_the_fullest_pool_first_and_then_comes_off_the_mountain():
    misere = ContractOutcome(0, (0,))
    sheet = sheet_of(misere, misere, target=6)
    sheet = replace(sheet, rows=(Row(Figures(pool=3), (2, 0, 1)), *sheet.rows))
    first, second = (standing.tally for standing in sheet.standings[2:])
    assert (first.pool, first.whists[0]) == ([6, 1, 6], [0, 10, 30])
    assert (second.pool, second.mountain, sheet.pool_to_play) == ([6, 6, 6], [-5, 0, 0], 0)


def test_leningrad_ends_on_the_pools_sum_and_nobody_helps():
    sheet = sheet_of(ContractOutcome(0, (0,)), target=8, **LENINGRAD)
    assert (sheet.tally.pool, sheet.pool_to_play) == ([10, 0, 0], 0)


@pytest.mark.parametrize("seed", range(40))
def test_every_settlement_sums_to_zero_and_help_changes_no_result(seed):
    sheet = random_sheet(random.Random(seed))
    for helped, endless in zip(sheet.standings, replace(sheet, target=0).standings, strict=True):
        scores = helped.tally.settlement(sheet.rules)
        assert sum(scores) == pytest.approx(0, abs=1e-9)
        assert scores == pytest.approx(endless.tally.settlement(sheet.rules))


def test_expected_scores_follow_the_rules():
    def scores(contract, tricks, whist=Whist.WHIST_OR_PASS, **rules):
        stakes = Stakes(PREFERANS, players=4, whist=whist, rules=HouseRules(**rules))
        return stakes.scores(Contract.parse(contract), tricks)

    assert scores("8S", 8, **LENINGRAD) == (66, -6, -30, -30)
    assert scores("10S", 10, Whist.ALWAYS, ten="whisted") == (100, -100, 0, 0)
    assert scores("10S", 10, ten="whisted") == (75, -25, -25, -25)


def test_the_preferences_offer_every_rule_with_its_default():
    assert RULE_CHOICES.items() <= CHOICES.items()
    firsts = {name: values[0] for name, values in RULE_CHOICES.items()}
    assert HouseRules.of(vars(Preferences())) == HouseRules() == HouseRules(**firsts)
