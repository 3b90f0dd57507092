import asyncio
import re

import pytest

from tests.ui.driver import running
from tui_bridge.game import PREFERANS, Deal, Problem, Seat
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import config_folder
from tui_bridge.ui.dealing import simulation
from tui_bridge.ui.dealing.state import DealingState, dealing_state
from tui_bridge.ui.table import controller

N, E, S, W = Seat
DEAL = Deal.parse("N:K84.Q73.A93.KJ52 73.KT92.QJ84.Q96 AQJT62.A5.K62.43 95.J864.T75.AT87")
PROBLEMS = [Problem(DEAL)]


@pytest.fixture(autouse=True)
def table_left_unsolved(monkeypatch):
    """Solving each board that is dealt would take most of these tests' time."""
    monkeypatch.setattr(controller.TableController, "begin", lambda self: None)


def line(ui):
    return dealing_state(ui.app).conditions.line()


def deals(ui):
    return [entry.problem.deal for entry in ui.session.entries]


async def test_text_and_fields_follow_each_other_and_tell_rarity_or_the_cause():
    async with running(PROBLEMS) as ui:
        await ui.press("f3")
        await ui.paste("22-24 balanced")
        assert "1 in 475" in ui.text()
        assert "Shape      balanced" in ui.text()
        await ui.burst("down", "down", "down", "6")
        assert line(ui) == "N: 22-24 balanced 6 spades"
        assert "No deal. North" in ui.text()
        await ui.burst("backspace", "x", "f5")
        assert "“x” is not a range" in ui.notices[-1]
        assert deals(ui) == [DEAL]
        await ui.burst("backspace", "pagedown", "f6", "enter", "tab")
        assert line(ui) == "N: 22-24 balanced; E: 15-17 balanced"
        assert ui.app.main.table_view.has_focus


async def test_a_set_lands_in_the_list_and_the_conditions_outlive_the_app():
    async with running(PROBLEMS) as ui:
        await ui.burst("f3", "2", "5", "+", "ctrl+g", "4")
        await ui.burst(*["down"] * 5, "right", "enter")
        await ui.press("f5")
        problems = [entry.problem for entry in ui.session.entries]
        assert [(p.board, p.hidden) for p in problems] == [(n, {E}) for n in range(1, 6)]
        assert all(deal[N].hcp >= 25 for deal in deals(ui))
        await ui.press("e")
        assert "whole list" in ui.text()
        await ui.press("escape", "ctrl+q")
        assert "Discard" in ui.text()
        await ui.press("escape")
        await ui.act("dealing.hide")
        await ui.burst("right", "down", "right", "enter")
        assert {entry.problem.hidden for entry in ui.session.entries} == {frozenset({N})}
    async with running(PROBLEMS) as ui:
        await ui.press("f3")
        assert "25+" in ui.text()
        await ui.press("f5")
        assert ui.session.problem.board == 6


async def test_named_conditions_are_saved_opened_and_mixed():
    async with running(PROBLEMS) as ui:
        await ui.burst("f3", "0", "ctrl+s", *"[w]", "enter", "ctrl+n")
        await ui.burst(*"37", "ctrl+s", *"/x", "enter", "ctrl+o")
        assert "[w]" in ui.text()
        await ui.press("enter")
        assert line(ui) == "name: [w]; N: 0"
        await ui.burst("ctrl+g", "8", "down", "down", "right", "enter")
        await ui.burst("3", "down", "1", "enter")
        assert sorted(deal[N].hcp for deal in deals(ui)) == [0] * 6 + [37] * 2
    assert sorted(path.name for path in (config_folder() / "conditions").iterdir()) == [
        "w.toml",
        "x.toml",
    ]


async def test_a_recipe_of_the_deal_is_turned_swapped_and_taken_back():
    async with running(PROBLEMS) as ui:
        await ui.act("dealing.from_deal")
        await ui.press("enter", "f5")
        again = ui.session.problem.deal
        assert (again[N], again[S]) == (DEAL[N], DEAL[S])
        assert again[E] != DEAL[E]
        await ui.act("conditions.rotate")
        await ui.act("conditions.swap_suits")
        await ui.press("enter")
        assert line(ui) == "E: Q73.K84.A93.KJ52; W: A5.AQJT62.K62.43"
        await ui.burst("ctrl+z", "ctrl+z", "ctrl+z")
        assert line(ui) == ""
        await ui.act("conditions.type_line")
        await ui.paste("absent: W; S: 8 hearts")
        await ui.press("enter", "f5")
        assert (ui.session.problem.game, ui.session.problem.deal[S].lengths[1]) == (PREFERANS, 8)
        assert "+ S  8 hearts" in ui.text()
        assert "+ NS" not in ui.text()


@pytest.mark.parametrize(
    ("content", "kept_as"), [("version = 9\n", "dealing.toml"), ("[[[", "dealing.damaged-1")]
)
def test_a_file_that_is_not_understood_is_not_lost(content, kept_as):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "dealing.toml").write_text(content)
    state = DealingState(PREFERANS)
    with pytest.raises(BridgeError):
        state.load()
    state.boards = 4
    state.keep()
    assert (config_folder() / kept_as).read_text() == content


async def test_a_simulation_compares_stops_and_counts(monkeypatch):
    monkeypatch.setattr(simulation, "BOARDS_COUNTED", 100)
    async with running(PROBLEMS, game="preferans") as ui:
        await ui.press("f3")
        await ui.paste("8 spades")
        await ui.press("f4")
        await ui.paste("8S:N 9S:N")
        await ui.burst("up", "up", "5", "enter")
        assert "Boards: 5." in ui.text()
        assert "8♠ N" in ui.text()
        await ui.burst("o", "up", "up")
        await ui.paste("9999999")
        await ui.press("enter", wait=False)
        while not ui.app.jobs.get("simulation").latest:
            await ui.app.news.wait()
            await ui.settle(jobs=False)
        await ui.press("escape")
        assert "of 9,999,999" in ui.text()
        assert "9♠ N" in ui.text()
        await ui.press("v")
        assert "North" in ui.text() and "HCP" not in ui.text()
        assert "8110" in ui.text()


async def test_no_word_bypasses_the_language():
    async with running(PROBLEMS, language="pseudo") as ui:
        for keys in (["f3", "5"], ["f7"]):
            await ui.burst(*keys)
            assert ui.untranslated() == []


async def test_a_lesson_shows_its_rate_and_escape_keeps_the_boards_found():
    async with running(PROBLEMS, threads=1) as ui:
        await ui.press("f3")
        await ui.paste("20+ 6+ spades")
        await ui.burst("ctrl+g", *"9999", *["down"] * 9, "right", "enter")
        assert "One lead beats" in ui.text()
        await ui.paste("4S:N")
        await ui.burst(*["down"] * 6, "right", "right")
        await ui.press("enter", wait=False)
        async with asyncio.timeout(300):
            while not re.search(r"Kept [1-9]\d* of \d+ .* left", ui.text()):
                await ui.settle(jobs=False)
        await ui.press("escape")
        assert 0 < len(deals(ui)) < 9999 and DEAL not in deals(ui)
        assert {entry.problem.dealer for entry in ui.session.entries} == {E}
