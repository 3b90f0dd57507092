import random
from dataclasses import replace
from math import comb

import numpy as np
import pytest

from tui_bridge.dealing import Conditions, ImpossibleError, TooTightError, deal_boards
from tui_bridge.dealing.matching import hands_meeting, values_on
from tui_bridge.dealing.odds import odds_of
from tui_bridge.dealing.sampling.logic import HCP, joined
from tui_bridge.dealing.sampling.sampler import Sampler
from tui_bridge.dealing.script.evaluation import Evaluator
from tui_bridge.dealing.script.hull import Hull
from tui_bridge.dealing.script.script import Script
from tui_bridge.game import Card, Seat, Suit
from tui_bridge.support.stop import Stop

STOP = Stop()
SUITS = ("spades", "hearts")


def scripted(text):
    return Conditions(script=Script(text))


@pytest.fixture(scope="module")
def shuffles():
    return Evaluator(Script(""), STOP).shuffled(1, 40_000)


def some_amount(chance, depth):
    seat, suit = chance.choice(["north", "south"]), chance.choice(SUITS)
    if depth and chance.random() < 0.5:
        one, other = some_amount(chance, depth - 1), some_amount(chance, depth - 1)
        return chance.choice(
            [
                f"({one} + {other})",
                f"({one} + {one.replace('north', 'south')})",
                f"({one} - {other})",
                f"({one} * {other})",
                f"({one} {chance.choice('/%')} (2 * ({other}) - 5))",
                f"({some_test(chance, depth - 1)} ? {one} : {other})",
                f"imps(score(vul, x4S, {one}))",
            ]
        )
    count = chance.choice(["hcp", "hcp", "controls", "losers", "aces", "top5"])
    return chance.choice(
        [f"{count}({seat})"] * 3
        + [f"{suit}({seat})"] * 2
        + [f"{count}({seat}, {suit})", f"cccc({seat}) / 99", f"quality({seat}, {suit}) / 50"]
    )


def some_test(chance, depth):
    if depth and chance.random() < 0.6:
        one, other = some_test(chance, depth - 1), some_test(chance, depth - 1)
        return chance.choice([f"({one} and {other})"] * 2 + [f"({one} or {other})", f"not {one}"])
    compared = f"({some_amount(chance, depth)} {chance.choice(['<', '>', '==', '!=', '>='])} "
    return chance.choice(
        [f"{compared}{chance.randrange(12)})"] * 4
        + [f"{compared}{some_amount(chance, 0)})", "hascard(south, 9S)", "shape(north, any 54xx)"]
    )


def test_the_hull_loses_no_deal_and_is_exact_when_it_says_so(shuffles):
    chance, narrowed, exact = random.Random(3), 0, 0
    for _ in range(80):
        script = Script(some_test(chance, 2))
        meets, inside = Evaluator(script, STOP).meets(shuffles, STOP), np.ones(len(shuffles), bool)
        try:
            hull = Hull(script.program, STOP)
        except ImpossibleError:
            assert not meets.any(), script.text
            continue
        for holder, facts in hull.facts.items():
            held = np.bitwise_or.reduce(shuffles[:, holder.seats], axis=1)
            inside &= hands_meeting(joined(facts, needs_all=True), held)
        assert inside[meets].all(), script.text
        assert not hull.is_exact or meets[inside].all(), script.text
        narrowed, exact = narrowed + (not inside.all()), exact + hull.is_exact
    assert narrowed > 25
    assert exact > 10


def test_a_shuffle_gives_every_seat_every_card_as_often(shuffles):
    assert (np.bitwise_count(shuffles) == 13).all()
    shares = [
        (shuffles >> (16 * suit + rank) & 1).mean(0) for suit in Suit for rank in range(2, 15)
    ]
    assert np.abs(np.array(shares) - 0.25).max() < 0.01


def test_the_deals_and_the_odds_are_those_of_plain_shuffles(shuffles):
    conditions = scripted(
        "hcp(north) + hcp(south) > 26 and (spades(north) > 4 ? top3(south, spades) : aces(east))"
    )
    plain = shuffles[Evaluator(conditions.script, STOP).meets(shuffles, STOP)]
    sampler = Sampler(conditions)
    assert sampler.unfolded.conditions.given
    ours = np.concatenate(list(sampler.arrays(10_000, 1, threads=1)))
    for measure in (lambda d: values_on(HCP, d), lambda d: np.bitwise_count(values_on(0, d))):
        gaps = measure(ours).mean(0) - measure(plain).mean(0)
        assert (np.abs(gaps) < 4.5 * measure(plain).std(0) / len(plain) ** 0.5).all()
    assert odds_of(conditions).probability == pytest.approx(len(plain) / len(shuffles), rel=0.1)


def test_odds_are_exact_if_the_sampler_meets_it_all_and_take_predeals_as_given():
    odds = odds_of(scripted("aces(north) == 4"))
    assert (odds.exact, odds.probability) == (True, pytest.approx(comb(48, 9) / comb(52, 13)))
    odds = odds_of(scripted("predeal north SA condition hascard(south, KS)"))
    assert (odds.exact, odds.probability) == (True, pytest.approx(13 / 51))


def test_a_script_too_rare_for_shuffling_deals_at_once_and_adds_to_the_words():
    conditions = scripted(
        "0 predeal west D2 hearts(east) == 9 dealer west\n"
        "condition hcp(north) > 31 and spades(south) > clubs(south)"
    ).with_text(Seat.SOUTH, "0-2")
    boards = list(deal_boards(conditions, 6, seed=2, threads=1))
    assert boards[:3] == list(deal_boards(conditions, 3, seed=2, threads=2))
    for board in boards:
        north, east, south, west = board.deal.hands
        assert (board.dealer, len(east.suit(Suit.HEARTS))) == (Seat.WEST, 9)
        assert north.hcp > 31 and south.hcp <= 2 and Card.parse("D2") in west
        assert len(south.suit(Suit.SPADES)) > len(south.suit(Suit.CLUBS))


@pytest.mark.parametrize(
    "text",
    [
        "hcp(north) > 37",
        "hcp(north) > 20 and hcp(south) > 20",
        "spades(east) > hearts(east) and hearts(east) > 6",
        "predeal north SA condition hascard(south, AS)",
        "tricks(south, spades) > 13",
    ],
)
def test_the_plainly_impossible_is_refused(text):
    with pytest.raises(ImpossibleError):
        next(deal_boards(scripted(text)))


def test_what_nothing_meets_ends_at_the_generate_limit():
    with pytest.raises(TooTightError):
        next(deal_boards(scripted("generate 999 tens(north) + tens(east) + tens(south) > 4")))


def test_the_solver_is_asked_only_about_deals_that_pass_the_rest():
    asked = []

    def pretend(deal, strain, declarers, stop):
        asked.append(deal)
        return [deal[seat].hcp % 14 for seat in declarers]

    script = Script("dds(south, spades) > 9 and (hcp(north) + hcp(east)) % 7 == 0")
    conditions = Conditions(script=replace(script, double_dummy=pretend))
    boards = list(deal_boards(conditions, 10, seed=1, threads=1))
    assert all(board.deal[Seat.SOUTH].hcp % 14 > 9 for board in boards)
    assert all((deal[Seat.NORTH].hcp + deal[Seat.EAST].hcp) % 7 == 0 for deal in asked)
    assert len(asked) > len(boards) == 10
