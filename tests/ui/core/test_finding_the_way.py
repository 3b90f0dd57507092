from textual import events

from tests.ui.driver import running
from tui_bridge.ui import studio


async def test_help_opens_with_the_key_of_each_feature_and_then_the_focused_pane():
    async with running() as ui:
        assert "^o open" in ui.text()
        await ui.press("?")
        for words in ("w tricks and par", "m mistakes", "^g deal boards", "M movements"):
            assert words in ui.text()
        assert "Play the chosen card" in ui.text()


async def test_practice_and_the_side_panes_say_how_to_leave_them():
    async with running() as ui:
        assert "esc back" not in ui.text()
        await ui.press("tab")
        assert "esc back" in ui.text()
        await ui.press("escape", "P", "enter")
        assert "esc back" in ui.text() and "then a rank" in ui.text()


async def test_arrows_work_in_a_form_though_the_terminal_never_said_that_it_is_back():
    async with running() as ui:
        ui.app.post_message(events.AppBlur())
        await ui.press("ctrl+g", "down", "down")
        assert "‹ those in the pane ›" in ui.text()


async def test_a_notice_that_has_been_seen_goes_at_the_next_key(monkeypatch):
    async with running() as ui:
        for seconds, left in ((3600, 1), (-1, 0)):
            monkeypatch.setattr(studio, "_SECONDS_TO_SEE_A_NOTICE", seconds)
            ui.app.say("Mind this")
            await ui.settle()
            await ui.press("right")
            assert len(ui.app._notifications) == left


async def test_in_russian_west_cannot_be_taken_for_a_three():
    async with running(language="russian") as ui:
        assert " 1 Зап " in ui.text()
        assert " \N{CYRILLIC CAPITAL LETTER ZE} " not in ui.text()
