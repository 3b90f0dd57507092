"""The reading on the advice, review and simulation screens."""

from dataclasses import replace

from tests.analysis.advice.examples import GUESS
from tests.bid_boards import LATE
from tests.ui.driver import running
from tui_bridge.game import Card


async def test_advice_shows_its_reading_and_the_form_turns_it_off():
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("i")
        assert "read from the" in ui.text() and "HCP" in ui.text() and "Exact" not in ui.text()
        await ui.press("o", "up", "right", "ctrl+s")
        assert "The reading is off" in ui.text() and "Exact" in ui.text()


async def test_a_preference_turns_the_reading_off():
    async with running(problems=[LATE], autoplay=False, reading=False) as ui:
        await ui.press("i")
        assert "The reading is off" in ui.text()


async def test_a_key_tells_bad_luck_in_the_review():
    board = replace(GUESS, play=tuple(map(Card.parse, ["S2", "S7", "SJ", "SQ"])))
    async with running(problems=[board], autoplay=False) as ui:
        await ui.press("m")
        assert "u bad luck?" in ui.text()
        await ui.press("u", "n")
        assert "♠J cost a trick, but was right on what North knew" in ui.text()
        assert "♠J ~1" in ui.text() and "errors 0, bad luck 1" in ui.text()
        await ui.press("u")
        assert "♠J -1" in ui.text() and "knew" not in ui.text()


async def test_a_simulation_takes_an_auction():
    async with running(problems=[GUESS]) as ui:
        await ui.press("f3", "f4", "down", "down")
        await ui.paste("KJ842.T92.A5.876")
        await ui.press("down")
        await ui.paste("1NT P 3NT AP")
        await ui.burst("down", "down", "2", "enter")
        assert "read from the auction" in ui.text() and "♣876" in ui.text()
