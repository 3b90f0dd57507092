from dataclasses import replace

import pytest

from tests.study.positions import THROW_IN
from tui_bridge.game import Seat
from tui_bridge.study.authors import authors_grade, brief
from tui_bridge.study.practice import sides_of


def commented(comment):
    return replace(THROW_IN, task=None, comment=comment)


@pytest.mark.parametrize(
    ("shown", "hidden"),
    [
        ("South needs to win two tricks, after West leads the SK. Difficulty 3", ""),
        ("Can you make 3NT if the H2 and H3 change places?", ""),
        ("South to win two tricks.", " Solution: give East a heart. He is stuck."),
        ("South to win two tricks.", " Begin with the ♥2! Then wait."),
        ("Юг должен взять две взятки.", " Решение: отдать ход Востоку."),
        ("Sud deve fare due prese.", " Serve una messa in mano."),
        ("", "It was late in the evening, and East, who held the king, was not thinking much."),
    ],
)
def test_only_the_solution_is_held_back(shown, hidden):
    assert brief(commented(shown + hidden)) == shown


def test_the_grade_and_source_outlive_a_solution_before_them():
    problem = commented("South to win two. Duck a heart. DR4 http://example.org/7")
    assert brief(problem) == "South to win two. DR4 http://example.org/7"
    assert authors_grade(problem) == "DR4"


@pytest.mark.parametrize(
    ("comment", "is_north_south"),
    [
        ("East and West to take two tricks.", False),
        ("Which lead defeats the contract?", False),
        ("South to make his contract. (What would defeat it?)", True),
        ("Сыграйте за вистующих.", False),
        ("", True),
    ],
)
def test_the_side_is_the_one_that_the_author_asks_for(comment, is_north_south):
    problem = commented(comment)
    side = sides_of(problem, problem.position())[0]
    assert (side in (Seat.NORTH, Seat.SOUTH)) == is_north_south
