"""The app asks before a save drops what it never read, and keeps the old file."""

import random

import pytest

from tests.formats.replacing.test_guard import DEAL, OTHER, users_file
from tests.ui.boards import board_file, numbers
from tests.ui.driver import running
from tui_bridge.formats import decode, load
from tui_bridge.ui.files.loading import open_paths


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def test_prose_is_named_and_kept_but_the_users_own_edits_are_not_asked_about(tmp_path):
    path, old = tmp_path / "a.pbn", f"{DEAL}\nMy long analysis\n\n{OTHER}\n{DEAL}"
    path.write_text(old)
    async with running(paths=[path], autoplay=False) as ui:
        await ui.press("delete", "ctrl+s")
        assert "Line 3: My long analysis" in ui.text() and "Line 1" not in ui.text()
        await ui.press("n")
        assert (path.read_text(), ui.session.dirty) == (old, True)
        await ui.press("ctrl+s", "y")
        assert "a.pbn.1.bak" in ui.notices[-1]
        await ui.press("delete", "ctrl+s")
        assert (len(load(path)), ui.session.dirty) == (1, False)
    assert [backup.read_text() for backup in tmp_path.glob("*.bak")] == [old]


async def test_a_clean_file_is_edited_with_no_question_and_another_is_backed_up(tmp_path):
    path, other = tmp_path / "a.pbn", board_file(tmp_path / "b.pbn", 7)
    path.write_text(f'[Board "1"]\n{DEAL}\n[Board "2"]\n{OTHER}')
    async with running(paths=[path], autoplay=False) as ui:
        await ui.press("delete", "ctrl+s", "f12")
        await ui.burst(*"b.pbn", "enter", "y")
    assert numbers(load(path)) == numbers(load(other)) == [2]
    assert [numbers(load(backup)) for backup in tmp_path.glob("*.bak")] == [[7]]


async def test_a_report_is_not_exported_over_the_open_file(tmp_path):
    path = board_file(tmp_path / "a.txt", 1, format="pbn")
    async with running(paths=[path], autoplay=False) as ui:
        await ui.burst("e", "enter")
        await ui.burst(*"a.txt", "enter")
        assert "made from" in " ".join(ui.text().replace("│", " ").split())
    assert numbers(load(path)) == [1]


async def test_each_remark_outlives_a_save_unless_a_question_came_first(tmp_path):
    chance, asked = random.Random(3), 0
    async with running(autoplay=False) as ui:
        for number in range(12):
            format = chance.choice(["pbn", "lin", "bts"])
            old, _, remarks = users_file(chance, format, "utf-8")
            (path := tmp_path / f"{number}.{format}").write_bytes(old)
            open_paths(ui.app, [path])
            await ui.settle()
            if ui.session.paths != (path,):
                continue
            await ui.press("ctrl+s")
            if len(ui.app.screen_stack) > 1:
                asked += 1
                await ui.press("escape")
                assert path.read_bytes() == old
            assert all(remark in decode(path.read_bytes()) for remark in remarks)
    assert 0 < asked < 12
