"""Whist or pass."""

from dataclasses import replace

import pytest

from tui_bridge.analysis.bidding.defence import Defence
from tui_bridge.analysis.bidding.whisting import choose_call, weigh_calls
from tui_bridge.game import MISERE, PREFERANS, Contract, Hand
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.scoring.outcomes import WhistCall
from tui_bridge.support.errors import BridgeError

WHIST, PASS, HALF = WhistCall
STAKES = Stakes(PREFERANS)
STRONG, WEAK = Hand.parse("KQJ.AK.A87.A7"), Hand.parse("87.987.987.87")
SIX, NINE, TEN = map(Contract.parse, ("6S", "9S", "10S"))


def scores(defence, stakes=STAKES):
    (verdict,) = weigh_calls(defence, stakes, deals=40)
    return {each.call: each.score.value for each in verdict.calls}


def test_a_strong_hand_whists_and_a_weak_one_passes():
    assert choose_call(Defence(STRONG, SIX, False, partner=PASS), STAKES) is WHIST
    assert next(iter(scores(Defence(WEAK, SIX, False, partner=WHIST)))) is PASS


def test_without_play_a_call_scores_as_the_convention_says():
    defence = Defence(WEAK, SIX, False, partner=PASS)
    sochi = scores(defence)
    assert (sochi[PASS], sochi[HALF]) == pytest.approx((-20 / 3, 4 - 20 / 3))
    rules = replace(STAKES.rules, convention="leningrad")
    leningrad = scores(defence, replace(STAKES, rules=rules))
    assert (leningrad[PASS], leningrad[HALF]) == pytest.approx((-40 / 3, 8 - 40 / 3))


@pytest.mark.parametrize(
    ("contract", "is_first", "partner", "may_halve"),
    [
        (SIX, False, PASS, True),
        (SIX, False, WHIST, False),
        (SIX, True, None, False),
        (NINE, False, PASS, False),
    ],
)
def test_only_the_second_defender_may_half_whist(contract, is_first, partner, may_halve):
    assert (HALF in Defence(WEAK, contract, is_first, partner=partner).choices) == may_halve


def test_a_partner_who_whists_is_taken_to_have_tricks():
    def enough(partner):
        defence = Defence(Hand.parse("98.K87.Q87.J7"), SIX, False, partner=partner)
        return next(weigh_calls(defence, STAKES, deals=100)).enough.value

    assert enough(WHIST) > enough(PASS)


def test_a_known_talon_is_not_in_partners_hand():
    talon = Hand.parse(".A.A.")
    assert Defence(WEAK, SIX, talon=talon).view().talon == talon


@pytest.mark.parametrize(
    "terms",
    [
        {"contract": MISERE},
        {"contract": TEN},
        {"talon": Hand.parse("8.A..")},
        {"talon": Hand.parse(".A..")},
        {"partner": HALF, "is_first": False},
        {"hand": Hand.parse("87.987.987.8")},
    ],
)
def test_what_cannot_be_asked_is_refused(terms):
    with pytest.raises(BridgeError):
        scores(Defence(**{"hand": WEAK, "contract": SIX} | terms))
