import random
from dataclasses import replace

import pytest

from tests.minimax import plain_values, random_ending
from tests.study.positions import THROW_IN, ending
from tests.ui.driver import running
from tui_bridge.game import BRIDGE, PREFERANS, Card, Deal, Problem, Seat, Tag
from tui_bridge.solver.solver import Solver
from tui_bridge.study import lines
from tui_bridge.study.goal import Judge, best_goal
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import PracticeProgress, Result

WITH_ANSWER = replace(
    THROW_IN,
    comment="Exit with the heart",
    play=(Card.parse("H2"),),
    tags=(Tag("Composed", "yes"),),
)
SQUEEZE = ending("AJ.K.. ..432. 4.2..A KQ.A..", "NT", "S", 3)


def words(ui):
    """The side pane's text as one line."""
    return " ".join(" ".join(line[49:-1] for line in ui.text().splitlines()).split())


async def finish(ui):
    """Play the lowest card that works until the attempt is over."""
    while not ui.session.reveals:
        values = plain_values(ui.session.position)
        await ui.press(*str(max(sorted(values), key=values.get)).lower())


def test_the_program_plays_only_best_cards():
    chance, solver = random.Random(4), Solver(4)
    for game in [BRIDGE, PREFERANS] * 40:
        position = random_ending(chance, game, 3, played=chance.randrange(3))
        seats = position.deal.seats
        user = next(
            s for s in seats if position.is_counted(s) != position.is_counted(position.to_play)
        )
        judge = Judge(best_goal(position, user, solver), solver)
        values = plain_values(position)
        best = (max if position.wants_more(position.to_play) else min)(values.values())
        assert values[lines.testing_card(position, judge)] == best


def test_the_program_picks_the_card_that_sets_a_trap():
    """A heart or a spade gives South both tricks, but only a heart lets North discard wrongly."""
    position = ending("A..2. .3..2 2.A.. 3.2..", "NT", "W", 2).position()
    solver = Solver(4)
    judge = Judge(best_goal(position, Seat.SOUTH, solver), solver)
    assert lines.testing_card(position, judge) == Card.parse("H2")


async def test_answers_are_hidden_until_the_end():
    async with running([WITH_ANSWER], autoplay=False) as ui:
        assert "Exit with the heart" in words(ui)
        await ui.press("P", "r", "end", "space")
        assert "South to lead, no trumps: take 2 of the 3 tricks." in words(ui)
        assert "Exit with" not in words(ui)
        assert ui.session.position.played == ()
        await finish(ui)
        assert words(ui).count("Solved! The key is ♥2. The theme: throw-in.") == 1
        assert "Exit with the heart" in words(ui)
        assert ui.session.position == THROW_IN.position()
    assert PracticeProgress().results() == {THROW_IN.task.id: Result.SOLVED}


async def test_a_mistake_is_told_at_once_and_may_be_taken_back():
    async with running([THROW_IN], autoplay=False) as ui:
        await ui.press("P", "s", "a")
        assert "♠A in trick 1 is a mistake. Refutation: 1 S ♠A ♠J" in words(ui)
        await ui.press("W")
        assert "The target is out of reach." in ui.text()
        await ui.press("escape", "u")
        assert "mistake" not in words(ui)
        await finish(ui)
    assert PracticeProgress().results() == {THROW_IN.task.id: Result.HELPED}


async def test_a_mistake_waits_for_the_end_by_preference():
    async with running([THROW_IN], autoplay=False, mistakes="at_end") as ui:
        await ui.press("P", "s", "a")
        assert "mistake" not in words(ui)
        await finish(ui)
        assert "Not solved. ♠A in trick 1 is a mistake. ♥2 was right." in words(ui)
        await ui.press("R")
        assert not ui.session.reveals
    assert PracticeProgress().results() == {THROW_IN.task.id: Result.FAILED}


async def test_hints_grow_and_next_skips_what_is_solved():
    solved = replace(SQUEEZE, task=replace(SQUEEZE.task, id="done"))
    PracticeProgress().record("done", Result.SOLVED)
    async with running([THROW_IN, solved, SQUEEZE]) as ui:
        await ui.press("P")
        for hint in ["1 of 3. The obvious ones fail.", "throw-in", "the ♥ suit", "Play ♥2."]:
            assert hint not in words(ui)
            await ui.press("i")
            assert hint in words(ui)
        await ui.press("N")
        assert (ui.session.index, ui.session.reveals) == (2, False)
        await ui.press("escape")
        assert (ui.session.mode, ui.session.problem) == (None, SQUEEZE)


async def test_no_press_for_a_hint_is_lost_while_the_first_is_being_worked_out():
    async with running([THROW_IN]) as ui:
        await ui.press("P")
        for _ in range(3):
            ui.session.mode.action_hint()
        await ui.settle()
        assert "the ♥ suit" in words(ui)
        assert "Play ♥2." not in words(ui)


async def test_any_deal_can_be_practised_from_either_side():
    plain = replace(THROW_IN, task=None)
    async with running([plain]) as ui:
        await ui.press("P", "down", "enter")
        assert "You are East." in words(ui)
        assert "take 1 trick of the 3" in words(ui)
        assert ui.session.position.played[:1] == (Card.parse("H2"),)
    assert progress_id(plain) != progress_id(replace(SQUEEZE, task=None))


async def test_practice_says_nothing_that_bypasses_the_language():
    async with running([THROW_IN], language="pseudo", autoplay=False) as ui:
        for key in ["P", "i", "i", "s", "a", "W", "escape", "O", "N"]:
            await ui.press(key)
            assert ui.untranslated() == []


ALL_OURS = Problem(Deal.parse("N:AK... 32... QJ... 54..."), leader=Seat.WEST)


async def test_a_side_that_can_take_no_trick_is_given_no_target():
    async with running([ALL_OURS]) as ui:
        await ui.press("P", "down", "enter")
        assert ui.notices[-1].startswith("Nothing to practise for East–West")
        assert (ui.session.mode, ui.session.position.played) == (None, ())
    assert PracticeProgress().results() == {}


async def test_a_misere_that_cannot_be_caught_is_not_set_for_the_catchers():
    safe = replace(ending("AK... QJ... 87... -", "misere", "N", 0, PREFERANS), task=None)
    async with running([safe]) as ui:
        await ui.press("P", "down", "enter")
        assert ui.notices[-1].startswith("Nothing to practise for North–East")
    assert PracticeProgress().results() == {}


async def test_the_next_problem_is_set_for_a_side_with_something_to_gain():
    all_theirs = replace(ALL_OURS, deal=Deal.parse("N:32... AK... 54... QJ..."))
    no_target = replace(THROW_IN, task=replace(THROW_IN.task, target=0))
    async with running([THROW_IN, ALL_OURS, all_theirs, no_target], autoplay=False) as ui:
        await ui.press("P", "n")
        assert "You are South. West to lead, no trumps: take all 2 tricks." in words(ui)
        await ui.press("n")
        assert "take all 2 tricks" in words(ui)
        assert ui.session.is_users_turn
        assert ui.session.position.to_play is Seat.WEST
        await ui.press("n")
        assert "take 2 of the 3 tricks" in words(ui)
    assert PracticeProgress().results() == {}


@pytest.mark.parametrize("hidden", ["EW", "NS"])
async def test_the_side_whose_cards_are_shown_is_offered_first(hidden):
    seats = frozenset(map(Seat.parse, hidden))
    problem = replace(THROW_IN, task=None, hidden=seats, leader=max(seats))
    async with running([problem], autoplay=False) as ui:
        await ui.press("P")
        assert "(uncovers hidden cards)" in ui.text()
        await ui.press("enter")
        assert ui.session.mode
        assert ui.session.hidden == seats


async def test_the_title_and_the_explanation_wait_for_the_end():
    numbered = WITH_ANSWER.with_tag(Tag("Number", "412"))
    async with running([numbered], autoplay=False) as ui:
        await ui.press("P")
        assert "No. 412." in words(ui)
        assert "hrow-in" not in ui.text()
        await ui.press("O")
        assert "No. 412. Throw-in: ♥2 first" in words(ui)
        assert "South must play ♥2" in words(ui)
        await ui.press("E")
        assert "♠A looks natural, but you take only 1 trick" in ui.text()
