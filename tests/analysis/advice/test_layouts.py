"""Which layouts advice rests on, how they are weighed, and how they are summed up."""

import random
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import NINE_CARDS
from tests.analysis.advice.reference import crowded_ending, weighted_layouts
from tui_bridge.analysis.advice.advise import advise, draw_sample, final_advice
from tui_bridge.analysis.advice.question import AdviceQuestion, usual_target
from tui_bridge.analysis.advice.summary import Holds, Length, summarise
from tui_bridge.dealing import Conditions
from tui_bridge.game import (
    BRIDGE,
    MISERE,
    PREFERANS,
    Card,
    Contract,
    Deal,
    Position,
    Problem,
    Seat,
    Strain,
    Suit,
)
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop, Stopped

NORTH, EAST, SOUTH, WEST = Seat


def cards(text):
    return tuple(map(Card.parse, text.split()))


def nine_cards(play, **changes):
    problem = Problem(Deal.parse(NINE_CARDS), strain=Strain.NO_TRUMP, declarer=SOUTH)
    return replace(problem, play=cards(play), played=len(play.split()), **changes)


def sample_of(position, **options):
    return draw_sample(SeatView.of(position), AdviceQuestion(**options), Stop())


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_weights_follow_restricted_choice(game):
    chance = random.Random(2)
    for played in range(4, 10):
        position = crowded_ending(chance, game, 4, played)
        expected, sample = weighted_layouts(position), sample_of(position)
        shares = [weight / sum(sample.weights) for weight in sample.weights]
        assert dict(zip(sample.positions, shares, strict=True)) == pytest.approx(
            {layout: weight / sum(expected.values()) for layout, weight in expected.items()}
        )


def test_a_sample_of_a_full_deal_follows_restricted_choice():
    position = nine_cards("S4 S2 SA SQ H2 H9 HK H6 S5 S3").position()
    sample = sample_of(position, layouts=500)
    jack_onside = tuple(Card.parse("SJ") in layout.hands[WEST] for layout in sample.positions)
    assert sample.mean(jack_onside) == pytest.approx(0.647, abs=0.02)


def test_the_finesse_is_advised_after_an_honour_drops():
    position = nine_cards("C5 C2 C9 CA S4 S2 SA SQ H2 H9 HK H6 S5 S3").position()
    advice = final_advice(SeatView.of(position), AdviceQuestion(12, seconds=None, depth=2))
    assert advice.best == Card.parse("S8")
    assert 1.5 < advice.value(advice.best) / advice.value(Card.parse("SK")) < 2.2


@pytest.mark.parametrize("text", ["6 hearts", "QJ.QJ.JT.QJ"])
def test_conditions_hold_in_every_layout(text):
    from tui_bridge.dealing.matching import allows

    conditions = Conditions.parse({EAST: text})
    sample = sample_of(nine_cards("C5").position(), conditions=conditions)
    assert sample.size == 64
    assert all(allows(conditions[EAST], layout.deal[EAST]) for layout in sample.positions)


def test_conditions_that_the_play_rules_out_are_refused():
    position = crowded_ending(random.Random(1), BRIDGE, 3)
    conditions = Conditions.parse({SeatView.of(position).unseen_seats[0]: "7 hearts"})
    with pytest.raises(IllegalError, match="no_layout"):
        sample_of(position, conditions=conditions)


def target_of(problem, seat):
    return usual_target(problem, SeatView.of(problem.position(), seat=seat))


def test_the_target_is_to_make_or_to_beat_the_contract():
    problem = nine_cards("", contract=Contract.parse("3NT"))
    assert [target_of(problem, seat) for seat in Seat] == [9, 5, 9, 5]
    misere = Problem(Deal.shuffled(PREFERANS, random.Random(1)), contract=MISERE, declarer=NORTH)
    assert [target_of(misere, seat) for seat in (NORTH, EAST)] == [0, 9]


def test_two_hands_are_enough():
    whole = nine_cards("C5 C2 C9 CA S4 S2 SA SQ SK H9 S5 S3", leader=WEST)
    half = replace(whole, deal=whole.deal.with_hand(EAST, None).with_hand(WEST, None))
    assert sample_of(SeatView.of_problem(half)) == sample_of(whole.position())


def test_a_set_of_layouts_is_summed_up_by_what_they_share():
    deal = Deal.parse("N:AK.AK.. Q.QJT.. 32.32.. J4.98..")
    sample, queen = sample_of(Position.start(deal, Strain.NO_TRUMP, SOUTH)), Card.parse("SQ")
    easts = [layout.hands[EAST] for layout in sample.positions]
    chosen = [queen in hand and len(hand.suit(Suit.SPADES)) == 2 for hand in easts]
    assert summarise(SeatView.of(sample.positions[0]), sample, chosen) == (
        [(Holds(EAST, queen), Length(EAST, Suit.SPADES, 2, "exactly"))],
        0,
    )


def test_time_and_stop_end_the_deepening():
    position = crowded_ending(random.Random(4), BRIDGE, 4)
    hurried = final_advice(SeatView.of(position), AdviceQuestion(2, seconds=0))
    assert (hurried.depth, hurried.is_exact) == (1, False)
    stop = Stop()
    by_depth = advise(SeatView.of(position), AdviceQuestion(2), stop)
    next(by_depth)
    stop.set()
    with pytest.raises(Stopped):
        next(by_depth)
