import random
from dataclasses import replace

from tests.study.positions import THROW_IN, ending
from tests.ui.deals import cards
from tests.ui.driver import running
from tui_bridge.game import Deal, Problem, Seat, Strain
from tui_bridge.solver.solver import Solver
from tui_bridge.study.commentary import noted_line

ALL_HIGH = ending("...5432 5432... .AKQJ.. ..5432.", "NT", "S", 4)


async def test_the_pane_marks_only_moves_names_the_idea_and_stops_when_the_rest_are_high():
    async with running([THROW_IN, ALL_HIGH], autoplay=False) as ui:
        assert "♥2! ♥A" in ui.text()
        assert "Trick 1: throw-in" in ui.text()
        assert "The rest are high." not in ui.text()
        await ui.press("n")
        assert "The rest are high." in ui.text()
        assert " 2 S  ♥K" not in ui.text()
        await ui.type(" " * 4)
        assert " 2 S  ♥K" in ui.text()


async def test_space_and_autoplay_play_the_line_that_is_shown():
    deal = Deal.shuffled(chance=random.Random(3))
    problem = Problem(deal, strain=Strain.SPADES, declarer=Seat.SOUTH)
    async with running([problem], autoplay=True) as ui:
        line = ui.app.table.findings.line
        assert line == noted_line(problem.position(), Solver(16), problem=problem).cards
        await ui.type(" " * 52)
        assert ui.session.position.played == line


async def test_after_practice_the_line_is_the_solution():
    problem = replace(THROW_IN, play=cards("H2 HA D4 C4"))
    async with running([problem], autoplay=False) as ui:
        await ui.press("P", "Y", "O")
        assert ui.app.table.findings.line == ui.session.future
        assert ui.session.future[:4] == problem.play


async def test_why_not_gives_the_cost_of_another_card_and_its_refutation():
    async with running([THROW_IN], autoplay=False) as ui:
        await ui.press("Y")
        assert "Trick 1, South: what instead of ♥2?" in ui.text()
        await ui.press("down", "enter")
        assert "♠Q costs 1 trick" in ui.text()
        assert "1 S  ♠Q  ♠K" in ui.text()
        await ui.press("escape", "tab", "right", "Y")
        assert "West has no other choice than ♥A" in ui.text()
        await ui.press("down", "left", "Y")
        assert "is as good as" in ui.text()
        assert ui.session.position.played == ()


async def test_the_line_says_nothing_that_bypasses_the_language():
    async with running([replace(THROW_IN, task=None)], language="pseudo") as ui:
        for key in ["Y", "enter", "escape"]:
            await ui.press(key)
            assert ui.untranslated() == []
