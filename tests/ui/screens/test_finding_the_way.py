import pytest
from textual import events

from tests.ui.deals import FINESSE
from tests.ui.driver import running
from tui_bridge.formats.losses import Losses
from tui_bridge.settings.language import strings_of
from tui_bridge.ui import studio
from tui_bridge.ui.files.saving import ConfirmLosses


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


@pytest.mark.parametrize("language", ["english", "russian", "italian"])
async def test_the_footer_names_the_ways_in_and_out_in_every_language(language):
    async with running([FINESSE], language=language) as ui:
        assert {"u", "^o", "^l", "?", "^p", "^q"} <= set(ui.text().splitlines()[-1].split())


async def test_the_movement_grid_explains_pair_0_where_there_is_one():
    async with running([FINESSE]) as ui:
        await ui.press("M", "ctrl+e")
        await ui.paste("1-2 A 3-4 B")
        await ui.press("ctrl+s")
        assert "sits out" not in ui.text()
        await ui.burst("enter", "ctrl+u", *"1-0 A", "enter")
        assert "A pair drawn against 0 sits out" in ui.text()


async def test_all_that_a_save_leaves_out_can_be_read_in_russian_on_a_small_terminal():
    async with running([FINESSE], language="russian") as ui:
        losses = Losses()
        parts = [key for key in strings_of("english") if key.startswith("formats.part.")]
        losses.leave_out(**{key.rpartition(".")[2]: True for key in parts})
        ui.app.push_screen(ConfirmLosses(losses.messages(), ui.app.tr("saving.despite_losses")))
        await ui.settle()
        seen = ui.text()
        while not ui.app.focused.is_vertical_scroll_end:
            await ui.press("end")
        await ui.settle()
        seen += ui.text()
        assert [loss for loss in losses.messages() if ui.app.tr.tell(loss) not in seen] == []
        assert all(words in seen for words in ("Всё равно записать?", "Нет", "y да"))
