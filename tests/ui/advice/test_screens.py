"""The advice view, plan play, hidden-hands play and the single suit, through the keyboard."""

from tests.analysis.advice.examples import GUESS, HEART_OR_CLUB
from tests.ui.driver import running
from tui_bridge.game import Card, Seat


async def test_advice_explains_a_guess_and_plays_its_plan_against_a_layout():
    async with running(problems=[GUESS]) as ui:
        await ui.press("i", "down", "down")
        assert "♠2 works only if you guess right later." in ui.text()
        assert "has ♠Q" in ui.text()
        await ui.press("shift+tab", "enter")
        while not ui.session.position.is_over:
            await ui.press("space")
        assert ui.session.position.played[0] == Card.parse("S2")
        assert "Goal missed: 3 tricks." in ui.text()
        await ui.press("escape")
        assert ui.session.position == GUESS.position()
        await ui.press("i", "enter")
        assert ui.session.position.played == (Card.parse("H9"),)


async def test_conditions_and_the_goal_change_the_advice():
    async with running(problems=[GUESS]) as ui:
        await ui.press("i", "c")
        await ui.type("2 hcp")
        await ui.press("ctrl+s")
        assert "Exact, over 35 layouts" in ui.text()
        await ui.press("o", "right", "ctrl+s")
        assert "most tricks on average" in ui.text() and "4.00" in ui.text()


async def test_catchers_are_told_the_guess_and_count_declarers_tricks():
    async with running(problems=[HEART_OR_CLUB]) as ui:
        findings = ui.app.table.findings
        shown = findings.shown("all_total", HEART_OR_CLUB)
        assert {card: int(value.figure) for card, value in shown.items()} == findings.values
        await ui.press("i")
        assert "catch the misère" in ui.text() and "The catch is a guess" in ui.text()
        await ui.press("shift+tab", "enter")
        while not ui.session.position.is_over:
            await ui.press("space")
        assert "Declarer ends with 0 tricks." in ui.text()


async def test_hidden_play_is_reviewed_by_what_could_be_known():
    async with running(problems=[GUESS]) as ui:
        await ui.press("I")
        assert ui.session.hidden == {Seat.EAST, Seat.WEST} and not ui.session.reveals
        await ui.press("s", "2")
        assert ui.session.position.to_play is Seat.NORTH
        await ui.press("m")
        assert "costs 50.0%" in ui.text()
        await ui.press("enter")
        assert "Exact, over 70 layouts" in ui.text()


async def test_a_suit_is_solved_as_it_is_typed():
    async with running(problems=[GUESS]) as ui:
        await ui.act("hidden.suit")
        await ui.burst(*"AQ", "down", *"32")
        assert "2 tricks: 50.00%" in ui.text() and "2 from South to the Q" in ui.text()
        await ui.type("Q")
        assert "Q is dealt twice" in ui.text() and "50.00%" not in ui.text()


async def test_every_word_comes_from_the_language_file():
    async with running(problems=[GUESS], language="pseudo") as ui:
        for keys in (["i"], ["o"], ["escape", "escape", "I", "s", "2", "m"]):
            await ui.press(*keys)
            assert ui.untranslated() == []
