import random
from dataclasses import replace
from itertools import accumulate

import pytest

from tests.commands import run, run_json
from tests.minimax import plain_tricks, plain_values, random_ending
from tests.study.positions import THROW_IN, ending, judge_of
from tui_bridge.analysis.line_notes import Idea
from tui_bridge.formats import load, write_file
from tui_bridge.game import BRIDGE, PREFERANS, Card, Deal, Position, Seat, Strain
from tui_bridge.solver.solver import Solver
from tui_bridge.study.best_line import Guide
from tui_bridge.study.commentary import line_after, noted_line
from tui_bridge.study.library import composed_folders
from tui_bridge.study.lines import refutation
from tui_bridge.study.practice import solution

SOLVER = Solver(16)
SQUEEZE = ending("AJ.K.. ..432. 4.2..A KQ.A..", "NT", "S", 3)
ALL_HIGH = ending("...5432 5432... .AKQJ.. ..5432.", "NT", "S", 4)


def line_of(problem):
    return noted_line(problem.position(), SOLVER, problem=problem)


def turns(line):
    return zip(accumulate(line.cards, Position.play, initial=line.start), line.cards, strict=False)


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_every_card_is_best_and_every_note_is_true_by_plain_minimax(game):
    chance, marks, claims = random.Random(7), 0, 0
    for _ in range(50):
        line = noted_line(random_ending(chance, game, 4, played=chance.randrange(4)), SOLVER)
        result, end = plain_tricks(line.start), line.start.play_all(line.cards)
        assert end.is_over
        for position, card in turns(line):
            values = plain_values(position)
            assert values[card] == result
            best = [choice for choice in position.sequences() if values[choice[0]] == result]
            is_only = len(best) == 1 and not position.is_forced
            if card in line.notes.only_moves or not position.trick:
                assert (card in line.notes.only_moves) == is_only
        marks += len(line.notes.only_moves)
        if after := line.notes.high_after:
            claims += 1
            winners = [trick.winner for trick in end.tricks[after - 1 :]]
            assert all(end.objective.are_allies(winners[0], seat) for seat in winners)
    assert min(marks, claims) > 5


@pytest.mark.parametrize("strain", [Strain.HEARTS, Strain.NO_TRUMP])
@pytest.mark.parametrize("declarer", [None, Seat.SOUTH, Seat.NORTH])
def test_every_card_of_a_whole_deal_is_best(strain, declarer):
    position = Position.start(Deal.shuffled(chance=random.Random(3)), strain, Seat.WEST, declarer)
    line, other = noted_line(position, SOLVER), Solver(16)
    assert len(line.cards) == 52
    result = other.tricks(position)
    assert all(other.tricks(before.play(card)) == result for before, card in turns(line))


def test_a_whole_deal_draws_trumps_with_or_without_a_contract():
    deal = Deal.parse("N:KJ4.A32.K432.432 T9.QJT9.QJT.QJT9 AQ532.K54.A5.AK5 876.876.9876.876")
    position = Position.start(deal, Strain.SPADES, Seat.WEST).play(Card.parse("C8"))
    guide = Guide.of(position, SOLVER)
    assert str(guide.style.terms.contract) == "5S"
    for line in (guide.line(position), guide.by_rules().line(position)):
        leads = [trick.turns[0].card.suit for trick in position.play_all(line).tricks]
        assert leads[1:4] == [Strain.SPADES.trump] * 3


@pytest.mark.parametrize(
    ("hands", "strain", "played", "card"),
    [
        # With nothing to gain, West still keeps the guarded king and throws the idle card.
        ("AQ..2. ...432 2.A.A. K3...9", "NT", "HA", "C9"),
        # North throws the loser, and neither ruffs partner's ace nor parts with the winner.
        ("2..2.9 ..AKQ. A.A..A .543..", "S", "HA H3", "D2"),
        # Trumps are drawn before the side suit is cashed.
        ("..432. 3.43.. A.AK.. 2.65..", "S", "", "SA"),
    ],
)
def test_rules_choose_among_equal_cards(hands, strain, played, card):
    position = ending(hands, strain, "S", 0).position().play_all(map(Card.parse, played.split()))
    assert len(set(plain_values(position).values())) == 1
    assert noted_line(position, SOLVER).cards[0] == Card.parse(card)


def test_the_losing_side_sets_a_trap():
    """A heart or a spade gives South both tricks, but only a heart lets North discard wrongly."""
    assert line_of(ending("A..2. .3..2 2.A.. 3.2..", "NT", "W", 2)).cards[0] == Card.parse("H2")


def test_ideas_are_named_at_their_trick():
    assert line_of(THROW_IN).notes.ideas == (Idea(1, "throw-in"),)
    assert Idea(1, "squeeze") in line_of(SQUEEZE).notes.ideas
    assert line_of(ALL_HIGH).notes.ideas == ()


def test_the_record_is_followed_only_while_it_is_best():
    odd, wrong = (
        replace(THROW_IN, play=tuple(map(Card.parse, cards.split())))
        for cards in ("H2 HA D4", "SA")
    )
    assert line_of(odd).cards[:3] == odd.play != line_of(THROW_IN).cards[:3]
    assert line_of(wrong).cards[0] == Card.parse("H2")


def test_a_library_problem_shows_its_solution():
    problems = [p for folder in composed_folders() for p in load(folder) if p.deal.size < 7]
    for problem in random.Random(1).sample(problems, 20):
        end = solution(problem.position(), judge_of(problem, SOLVER), problem)
        assert end.played == problem.play


def test_a_refutation_is_the_best_line_until_the_goal_is_lost():
    start, ace, judge = THROW_IN.position(), Card.parse("SA"), judge_of(THROW_IN, SOLVER)
    *earlier, last = refutation(start.play(ace), judge)
    assert [judge.goal.outcome(p) for p in (earlier[-1], last)] == [None, False]
    assert line_after(start, ace, SOLVER, None, THROW_IN).cards[: len(last.played)] == last.played


def test_solve_and_the_exports_print_the_same_line(tmp_path):
    path = tmp_path / "endings.pbn"
    hidden = replace(SQUEEZE, hidden=frozenset({Seat.WEST}))
    write_file(path, [THROW_IN, ALL_HIGH])
    lines = [record["line"] for record in run_json("solve", path, "--threads", 1)]
    assert lines == [list(map(str, line_of(p).cards)) for p in (THROW_IN, ALL_HIGH)]
    solved = run("solve", path, "--threads", 1).stdout
    write_file(path, [THROW_IN, ALL_HIGH, hidden])
    run("convert", path, "-o", tmp_path / "page.html", "--best-move", "--threads", 1)
    diagram = run(
        "convert", path, "-o", "-", "--format", "diagram", "--best-move", "--threads", 1
    ).stdout
    for text in (solved, diagram, (tmp_path / "page.html").read_text()):
        for words in ("2! ", "Trick 1: throw-in", "The rest are high."):
            assert words in text
        assert "Trick 1: squeeze" not in text
