from dataclasses import replace

import pytest

from tests.commands import run, run_json
from tests.study.positions import THROW_IN, Minimax, ending, judge_of
from tui_bridge.formats import load
from tui_bridge.game import BRIDGE, PREFERANS, Card
from tui_bridge.game.cards import Suit
from tui_bridge.game.transform import rotated, with_suits_swapped
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.order import Order
from tui_bridge.study.composer.search import search
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.grades import TOP_TIER, find_key, is_top_tier
from tui_bridge.study.kinds import Kind
from tui_bridge.study.obvious import obvious_choices
from tui_bridge.study.proof import disproofs


def obvious(problem, *played):
    position = problem.position().play_all(map(Card.parse, played))
    return {str(choice[0]) for choice in obvious_choices(position)}


def first_found(order):
    finds = ((seed, search(order, seed, Solver(4))) for seed in "123456789")
    return next((seed, problem) for seed, problem in finds if problem)


def id_of(problem):
    return fingerprint(problem.position(), judge_of(problem).goal)


def test_obvious_leads_are_top_cards_and_finesses():
    problem = ending("AQ.2.2. 43.A.K. 2.3.3.A K5.K.A.", "NT", "S", 3)
    assert obvious(problem) == {"CA", "S2"}


def test_the_obvious_card_in_last_seat_is_the_cheapest_win():
    problem = ending("3.32.. J.54.. AQ2... K4.6..", "NT", "W", 2)
    assert obvious(problem, "S4", "S3", "SJ") == {"SQ"}


def test_a_key_needs_the_obvious_plays_to_fail():
    assert find_key(THROW_IN.position(), judge_of(THROW_IN)) == (Card.parse("H2"),)
    finesse = ending("AQ..2. .A.AK. 2.2.3. K5.3..", "NT", "S", 2)
    assert judge_of(finesse).working(finesse.position()) == [(Card.parse("S2"),)]
    assert find_key(finesse.position(), judge_of(finesse)) is None


def test_problems_equal_up_to_names_and_small_cards_have_one_id():
    renamed = with_suits_swapped(THROW_IN, Suit.SPADES, Suit.CLUBS)
    lower = ending("..432. ...432 T8.5.. 97.J..", "NT", "S", 2)
    small_swapped = ending("..432. ...432 AJ.2.. KQ.A..", "NT", "S", 2)
    assert {id_of(p) for p in (renamed, rotated(THROW_IN), lower, small_swapped)} == {
        id_of(THROW_IN)
    }
    other_target = replace(THROW_IN, task=replace(THROW_IN.task, target=1))
    other_honours = ending("..432. ...432 AK.2.. QJ.A..", "NT", "S", 2)
    assert len({id_of(p) for p in (THROW_IN, other_target, other_honours)}) == 3


@pytest.mark.parametrize("kind", [Kind.MISERE_MAKE, Kind.MISERE_CATCH])
def test_a_plain_minimax_composes_the_same_problem(kind):
    order = Order(PREFERANS, kind, 4)
    seed, problem = first_found(order)
    assert problem == search(order, seed, Minimax())


@pytest.mark.parametrize("kind", [Kind.DECLARER, Kind.DEFENCE])
def test_only_the_key_reaches_the_target_by_minimax(kind):
    _, problem = first_found(Order(BRIDGE, kind, 4))
    start, key, minimax = problem.position(), problem.play[problem.played], Minimax()
    results = {
        card: start.tricks_for(start.to_play, minimax.tricks(start.play(card)))
        for card in start.legal_cards()
    }
    equals = next(cards for cards in start.sequences() if key in cards)
    assert {card for card in results if results[card] >= problem.task.target} == set(equals)


def test_the_command_gives_the_same_problems_on_any_number_of_threads(tmp_path):
    wishes = ["compose", "--cards", 4, "--count", 4, "--seed", 5, "--grade", 2]
    alone = run_json(*wishes, "--threads", 1)
    assert run_json(*wishes, "--threads", 2, "-o", tmp_path / "new.pbn") == alone
    assert len({record["id"] for record in alone}) == 4
    assert min(record["grade"] for record in alone) >= 2
    saved = load(tmp_path / "new.pbn")
    assert [str(problem.play[problem.played]) for problem in saved] == [r["key"] for r in alone]


def test_an_impossible_order_is_wrong_usage():
    result = run("compose", "--game", "preferans", "--theme", "loser-on-loser")
    assert result.returncode == 2
    assert "loser-on-loser" in result.stderr


def test_a_long_solution_is_grown_and_starts_on_a_lead():
    _, problem = first_found(Order(BRIDGE, Kind.DECLARER, 9, only_moves=TOP_TIER))
    assert is_top_tier(problem)
    assert (problem.deal.size, problem.played) == (9, 0)
    assert not disproofs(problem, Solver(4))
