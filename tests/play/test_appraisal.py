"""The fitted guess at a preferans hand's tricks, and deals solved in bulk."""

import numpy as np
import pytest

from tui_bridge.game import PREFERANS, Hand, Strain
from tui_bridge.play.appraisal import all_discards, patterns, trick_chances
from tui_bridge.play.talon_deals import as_deals, draw_cards, opening, solve_deals
from tui_bridge.solver import Solver


def bits(text, times=1):
    return np.full(times, Hand.parse(text).bits)


def test_twelve_cards_have_66_discards():
    twelve = Hand.parse("AKQ7.AJ8.KQ9.A7")
    discards = set(map(Hand, all_discards(np.array([twelve.bits]))[0].tolist()))
    assert len(discards) == 66
    assert all(len(discard & twelve) == len(discard) == 2 for discard in discards)


def test_a_pattern_leaves_out_the_cards_laid_away():
    suits = patterns(bits("AQ7.KJ..T987"), bits("K.7.."))
    assert [f"{pattern:b}"[1:] for pattern in suits[:, 0]] == [
        "1100001",
        "0101000",
        "00000000",
        "00001111",
    ]


@pytest.mark.parametrize(
    ("kept", "discard", "strain", "leader"),
    [
        ("A7.AKJ98.KQ9.", "...87", Strain.HEARTS, 1),
        ("AK7.AQ.KQJ.A8", "8.7..", Strain.NO_TRUMP, 0),
        ("J987.Q97.T8.7", "...AK", Strain.MISERE, 2),
    ],
)
def test_the_guess_is_near_the_solved_mean(kept, discard, strain, leader):
    kept, discard = bits(kept, 80), bits(discard, 80)
    lefts = draw_cards(PREFERANS.pack.bits - kept - discard, 10, np.random.default_rng(1))
    deals = as_deals(kept, lefts, discard)
    tricks = solve_deals(Solver(), deals, strain, leader, [3] * len(deals))
    assert tricks[:10] == [
        Solver(4).tricks(opening(d, strain, leader)) for d in deals[:10].tolist()
    ]
    guess = trick_chances(kept[:1], discard[:1], strain, leader)[0] @ np.arange(11)
    assert guess == pytest.approx(np.mean(tricks), abs=0.5)
