"""The search against a list of every plan, and the laws that its figures obey."""

import random
from dataclasses import replace
from functools import cache, partial
from operator import le

import pytest

from tests.analysis.advice.reference import (
    crowded_ending,
    every_plan,
    minimax,
    weighted_layouts,
)
from tui_bridge.analysis.advice.advise import advise, final_advice
from tui_bridge.analysis.advice.follow import defence_card, plan_card
from tui_bridge.analysis.advice.question import AdviceQuestion, turned_for_misere
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.planning import plans
from tui_bridge.play.player import play_out, with_open_cards
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop

KINDS = {
    "bridge": (BRIDGE, 3, 0, False),
    "bridge mid-trick": (BRIDGE, 4, 3, False),
    "bridge after a trick": (BRIDGE, 4, 4, False),
    "preferans": (PREFERANS, 4, 2, False),
    "preferans after a trick": (PREFERANS, 5, 5, False),
    "misere": (PREFERANS, 4, 1, True),
}
# A guess that the defenders' spot cards let a plan make in thousands of ways.
MANY_PLANS = Position.start(
    Deal.parse("N:QT...A9 - J...T87 A97...K", PREFERANS), Strain.SPADES, Seat.NORTH, Seat.NORTH
)
each_kind = pytest.mark.parametrize("kind", KINDS)


def closed_view(position):
    """The plans of a misère's declarer are tested too, though at the table the catchers open."""
    return SeatView.hiding(position, position.objective.opponents_of(position.to_play))


def ask(position, target, **options):
    question = AdviceQuestion(target, seconds=None, threads=1, **options)
    return final_advice(closed_view(position), question)


@cache
def endings_with_a_guess(kind):
    """Those where open cards flatter some card, as the others test little."""
    chance, found = random.Random(kind), []
    while len(found) < 2:
        position = crowded_ending(chance, *KINDS[kind])
        advice = ask(position, None)
        if any(verdict.planned != verdict.open_cards for verdict in advice.verdicts.values()):
            found.append(position)
    return found


def check_against_every_plan(position, depth=99):
    layouts, seat = weighted_layouts(position), position.to_play
    targets = range(position.deal.size + 1)
    found = {target: ask(position, target, depth=depth) for target in [None, *targets]}
    assert found[None].sample.size == len(layouts)
    assert depth < 99 or all(advice.is_exact for advice in found.values())

    def mean(values):
        total = sum(w * value for w, value in zip(layouts.values(), values, strict=True))
        return float(total / sum(layouts.values()))

    for card in position.legal_cards():
        results = every_plan([layout.play(card) for layout in layouts], seat, depth - 1)
        best_mean = turned_for_misere(position, max(map(mean, results)))
        assert found[None].value(card) == pytest.approx(best_mean)
        for target in targets:
            goal, advice = turned_for_misere(position, target), found[target]
            best = max(mean([tricks >= goal for tricks in plan]) for plan in results)
            assert advice.value(card) == pytest.approx(best)
            assert advice.value(card) <= advice.open_value(card)


@each_kind
def test_values_are_those_of_the_best_of_all_plans(kind):
    for position in endings_with_a_guess(kind):
        check_against_every_plan(position)


@pytest.mark.parametrize("depth", [1, 2])
def test_past_the_depth_the_cards_are_open(depth):
    for position in endings_with_a_guess("bridge"):
        check_against_every_plan(position, depth)


@each_kind
def test_one_layout_gives_the_double_dummy_result(kind):
    position = endings_with_a_guess(kind)[0]
    advice = ask(position, None, layouts=1)
    (layout,) = advice.sample.positions
    for card in position.legal_cards():
        result = turned_for_misere(position, minimax(layout.play(card), position.to_play))
        assert advice.value(card) == advice.open_value(card) == result


@each_kind
@pytest.mark.parametrize("layouts", [None, 5])
def test_where_the_hidden_cards_really_lie_changes_nothing(kind, layouts):
    position = endings_with_a_guess(kind)[0]
    advice = ask(position, None, layouts=layouts)
    for other in list(weighted_layouts(position))[::5]:
        assert ask(other, None, layouts=layouts) == advice


@each_kind
def test_the_plan_played_out_takes_what_it_promised(kind):
    position, stop = endings_with_a_guess(kind)[0], Stop()
    advice, seat = ask(position, None), position.to_play
    card = max(advice.verdicts, key=lambda c: abs(advice.open_value(c) - advice.value(c)))
    promised = zip(advice.sample.positions, advice.verdicts[card].planned, strict=True)
    with borrowed_solver() as solver:
        plan = with_open_cards(lambda now, halt: plan_card(advice, card, closed_view(now), halt))
        defence = with_open_cards(partial(defence_card, advice, card, solver))
        players = {s: plan if position.objective.are_allies(seat, s) else defence for s in Seat}
        for layout, tricks in promised:
            *_, end = play_out(layout, players, stop)
            assert end.is_over and minimax(end, seat) == tricks


def test_values_only_fall_with_depth_and_threads_do_not_matter():
    position = crowded_ending(random.Random(3), BRIDGE, 4)
    question = AdviceQuestion(seconds=None, layouts=40, seed=7, threads=1)
    by_depth = list(advise(SeatView.of(position), question))
    assert [advice.depth for advice in by_depth] == list(range(1, len(by_depth) + 1))
    for card in position.legal_cards():
        values = [advice.value(card) for advice in by_depth]
        assert values == sorted(values, reverse=True)
    again = final_advice(SeatView.of(position), replace(question, threads=3, depth=3))
    assert again.verdicts == by_depth[2].verdicts


def values_of(advice):
    return [advice.value(card) for card in advice.verdicts]


def test_a_tiny_table_changes_no_value(monkeypatch):
    usual = values_of(ask(MANY_PLANS, None))
    monkeypatch.setattr(plans, "TABLE_WORDS", 256)
    assert values_of(ask(MANY_PLANS, None)) == usual


def test_a_full_front_is_searched_again_or_owned_up_to(monkeypatch):
    exact = ask(MANY_PLANS, 2)
    monkeypatch.setattr(plans, "FRONT_CAPACITY", 1)
    again = ask(MANY_PLANS, 2)
    assert exact.is_exact and again.is_exact and values_of(again) == values_of(exact)
    monkeypatch.setattr(plans, "PROOF_CAPACITIES", ())
    short = ask(MANY_PLANS, 2)
    assert short.is_capped and not short.is_exact
    assert all(map(le, values_of(short), values_of(exact)))
