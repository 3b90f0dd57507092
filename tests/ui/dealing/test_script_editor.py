import pytest

from tests.ui.driver import running
from tui_bridge.game import Deal, Problem, Seat
from tui_bridge.ui.dealing.state import dealing_state
from tui_bridge.ui.table import controller

PROBLEMS = [Problem(Deal.parse("N:A... K... Q... J..."))]


@pytest.fixture(autouse=True)
def table_left_unsolved(monkeypatch):
    monkeypatch.setattr(controller.TableController, "begin", lambda self: None)


async def test_a_script_is_mended_dealt_to_and_kept():
    async with running(PROBLEMS) as ui:
        await ui.press("f9")
        await ui.paste("dealer west\nhcp(orth) == 25")
        assert "Line 2 of the script, column 5: a seat" in ui.text()
        await ui.press("ctrl+s", "n")  # The refusal puts the cursor at the fault.
        assert "1 in 3784" in ui.text()
        await ui.press("ctrl+s", "f5")
        assert "Script (f9)" in ui.text()
        board = ui.session.entries[-1].problem
        assert (board.dealer, board.deal[Seat.NORTH].hcp) == (Seat.WEST, 25)
    async with running(PROBLEMS) as ui:
        script = dealing_state(ui.app).conditions.script
        assert script.text == "dealer west\nhcp(north) == 25"
        assert script.double_dummy


async def test_a_file_opens_in_the_editor_and_edits_are_not_dropped_unasked(tmp_path):
    (tmp_path / "aces.dlr").write_text("aces(south) == 4")
    async with running(PROBLEMS) as ui:
        await ui.press("f3", "ctrl+o")
        await ui.paste(str(tmp_path / "aces.dlr"))
        await ui.press("enter")
        assert "1 in 379" in ui.text()
        await ui.press("space", "escape")
        assert "Discard the changes" in ui.text()
        await ui.press("escape", "ctrl+s")
        assert dealing_state(ui.app).conditions.line() == "name: aces; script: aces(south) == 4"
