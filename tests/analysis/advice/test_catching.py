"""The catchers' plans against a list of every plan, and what they are told of the guess."""

import random
from itertools import combinations

import pytest

from tests.analysis.advice.examples import HEART_OR_CLUB
from tests.analysis.advice.reference import every_plan
from tui_bridge.analysis.advice.advise import final_advice
from tui_bridge.analysis.advice.catch import discard_in, find_guess
from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.game import PREFERANS, Deal, Hand, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.planning import catching
from tui_bridge.play.player import Seated, play_out, with_open_cards
from tui_bridge.solver import Solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

NORTH, EAST, SOUTH, WEST = Seat


def ask(position, target=9, **options):
    question = AdviceQuestion(target, seconds=None, threads=1, **options)
    return final_advice(SeatView.of(position), question)


def ending(chance, tricks):
    """North has lowish cards and no trick yet, and a catcher is to play."""
    while True:
        cards = sorted(PREFERANS.pack, key=lambda card: card.rank + chance.uniform(0, 12))
        rest = chance.sample(cards[10:], 22)
        deal = Deal((Hand.of(cards[:10]), Hand.of(rest[:10]), None, Hand.of(rest[10:20])), SOUTH)
        position = Position.start(deal, Strain.MISERE, EAST, NORTH)
        for _ in range(3 * (10 - tricks) + chance.randrange(3)):
            legal = list(position.legal_cards())
            is_declarer = position.to_play is NORTH
            position = position.play(min(legal) if is_declarer else chance.choice(legal))
        if not position.tricks_won and position.to_play is not NORTH:
            return position


def after_each_discard(position):
    """Each way that North can have discarded, and have played as in `position`."""
    twelve = PREFERANS.pack - position.deal[EAST] - position.deal[WEST]
    found = {}
    for discard in map(Hand.of, combinations(twelve - Hand.of(position.played), 2)):
        deal = position.deal.with_hand(NORTH, twelve - discard)
        try:
            found[discard] = Position.start(deal, Strain.MISERE, EAST, NORTH).play_all(
                position.played
            )
        except IllegalError:
            continue
    return found


def endings_with_a_guess(seed, tricks, count):
    chance = random.Random(seed)
    while count:
        position = ending(chance, tricks)
        if any(v.planned != v.open_cards for v in ask(position).verdicts.values()):
            count -= 1
            yield position


@pytest.mark.parametrize(("tricks", "count"), [(3, 3), (4, 1)])
def test_chances_are_those_of_the_best_of_all_plans(tricks, count):
    for position in endings_with_a_guess(tricks, tricks, count):
        layouts = after_each_discard(position)
        questions = [(9, True), (9, False), (8, True), (None, True)]
        advices = [ask(position, target, reads=reads) for target, reads in questions]
        for *_, card in SeatView.of(position).sequences():
            plans = every_plan([at.play(card) for at in layouts.values()], position.to_play, 99)
            for advice in advices:
                sample, target = advice.sample, advice.question.target
                weights = {discard_in(advice, n): w for n, w in enumerate(sample.weights)}
                assert weights.keys() == layouts.keys() and advice.is_finished
                worth = [t if target is None else t >= 10 - target for t in range(11)]
                best = max(
                    sum(weights[d] * worth[t] for d, t in zip(layouts, p, strict=True))
                    for p in plans
                )
                best /= sum(sample.weights)
                assert advice.value(card) == pytest.approx(10 - best if target is None else best)


def test_the_real_discard_changes_nothing():
    start = HEART_OR_CLUB.position()
    other = after_each_discard(start)[Hand.parse("AK...")]
    assert ask(other) == ask(start)


def test_the_guess_is_between_the_two_sensible_discards():
    advice = ask(HEART_OR_CLUB.position())
    guess = find_guess(advice, advice.best, Stop())
    assert {guess.played_for, guess.given_up} == {Hand.parse(".K..Q"), Hand.parse(".KQ..")}
    assert 0.9 < sum(guess.odds) < 1 and guess.odds[0] >= guess.odds[1] > 0.2
    assert advice.open_value(advice.best) > 0.99 > 0.8 > advice.value(advice.best)
    assert len(set(ask(HEART_OR_CLUB.position(), reads=False, depth=1).sample.weights)) == 1


def test_a_plan_that_adds_the_discards_one_by_one_is_owned_up_to(monkeypatch):
    best = ask(HEART_OR_CLUB.position())
    monkeypatch.setattr(catching, "_EFFORT", 0)
    greedy = ask(HEART_OR_CLUB.position())
    assert greedy.is_capped and not best.is_capped
    assert 0 < greedy.value(best.best) <= best.value(best.best) + 0.002


def test_the_computer_catches_the_discard_that_it_plays_for():
    advice, solver = ask(HEART_OR_CLUB.position()), Solver()
    guess = find_guess(advice, advice.best, Stop())
    players = dict.fromkeys((EAST, WEST), Seated(Computer(threads=1)))
    players[NORTH] = with_open_cards(solver.best_card)
    starts = after_each_discard(HEART_OR_CLUB.position())
    *_, end = play_out(starts[guess.played_for], players, Stop())
    assert end.tricks_won
