"""Scores in hidden-hands play, from the user's side."""

import random

from tui_bridge.game import Contract, Deal, Problem, Seat, Strain, Vulnerability
from tui_bridge.settings.language import Language
from tui_bridge.ui.advice.score_card import PlayedBoard, board_lines, running_score

ENGLISH = Language("english")


def defended(tricks, recorded=10):
    problem = Problem(
        Deal.shuffled(chance=random.Random(1)),
        vulnerable=Vulnerability.parse("NS"),
        contract=Contract(4, Strain.SPADES),
        declarer=Seat.SOUTH,
        result=recorded,
    )
    return PlayedBoard(problem, Seat.EAST, problem.opening(), tricks)


def test_a_defender_who_beats_a_game_that_was_made_gains():
    lines = board_lines(defended(4), ENGLISH)
    assert lines[1:] == ["You: 4♠-1, +100", "At the table: 4♠=, -620", "IMPs to you: +12"]


def test_the_running_score_follows_the_scoring():
    boards = [defended(4), defended(3), defended(2), defended(2), defended(5, recorded=None)]
    assert running_score(boards, "imps", ENGLISH) == "After 4 boards: +10 IMPs"
    assert running_score(boards, "matchpoints", ENGLISH) == "After 4 boards: 38%"
    assert running_score(boards[4:], "imps", ENGLISH) == "After 1 board: +200"
