from dataclasses import replace

import pytest

from tests.minimax import plain_values
from tests.study.positions import THROW_IN, Minimax, judge_of
from tests.study.test_library import problems
from tui_bridge.game import Card, Tag
from tui_bridge.settings.language import Language
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.explanation import explain
from tui_bridge.study.proof import is_true
from tui_bridge.study.themes.catalogue import CATALOGUE
from tui_bridge.study.wording import tell_explanation, title_of

SOLVER = Solver(8)
COMPOSED = replace(THROW_IN, play=(Card.parse("H2"),), tags=(Tag("Composed", "yes"),))


def claims_of(problem):
    paragraphs = explain(problem, judge_of(problem, SOLVER))
    return [claim for paragraph in paragraphs for remark in paragraph for claim in remark.claims]


def test_it_gives_the_idea_and_why_the_obvious_play_fails():
    english = Language("english")
    text = tell_explanation(explain(COMPOSED, judge_of(COMPOSED, SOLVER)), english)
    assert "Trick 1, throw-in: South leads ♥2 to put West in" in text
    assert "♠A looks natural, but you take only 1 trick" in text
    assert title_of(COMPOSED, english) == "Throw-in: ♥2 first"


def test_a_problem_that_is_not_the_composers_has_none():
    assert explain(THROW_IN, judge_of(THROW_IN, Minimax())) == []


def test_every_claim_holds_by_plain_minimax():
    for problem in Dice("1").shuffled(p for p in problems() if p.deal.size == 4)[:12]:
        side, target = problem.task.side, problem.task.target
        claims = claims_of(problem)
        assert len(claims) >= 2
        for before, card, tricks, is_only in claims:
            ours = {c: before.tricks_for(side, n) for c, n in plain_values(before).items()}
            working = {c for c in ours if before.objective.margin(ours[c], target) >= 0}
            assert ours[card] == tricks
            assert not is_only or working in map(set, before.sequences())


def test_a_false_claim_is_noticed():
    goal, (key, tried, *_) = judge_of(COMPOSED).goal, claims_of(COMPOSED)
    assert is_true(key, goal, SOLVER)
    assert not is_true(key._replace(tricks=3), goal, SOLVER)
    assert not is_true(tried._replace(is_only=True), goal, SOLVER)


@pytest.mark.parametrize("name", ["english", "russian", "italian"])
def test_every_theme_has_its_words(name):
    tr = Language(name)
    assert all(tr.has(f"library.theme.{theme}") for theme in CATALOGUE)
    assert all(tr.has(f"explain.theme.{t}") for t in CATALOGUE if CATALOGUE[t].shown)
