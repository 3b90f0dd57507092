import json

import pytest

from tests.movements.samples import MITCHELL, parse_movement
from tests.ui.driver import running
from tui_bridge.movements.notation import format_movement
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.movements.workbench import Workbench

FIRST = parse_movement(MITCHELL)
SECOND = FIRST.switched(list(FIRST.played)[:1])


def recovered():
    bench = Workbench(pytest.fail)
    bench.recover()
    return bench


def stored_files():
    return list(data_folder().glob("unsaved/movements/*.jsonl"))


def test_two_running_copies_keep_their_own(tmp_path):
    first = recovered()
    first.start(FIRST)
    second, third = recovered(), recovered()
    assert second.value is None
    second.start(SECOND)
    third.start(FIRST, tmp_path / "saved.txt")
    for bench in (first, second, third):
        bench.autosaver.finish()
    later = [recovered() for _ in range(3)]
    assert [bench.value for bench in later] in ([FIRST, SECOND, None], [SECOND, FIRST, None])


def test_the_unversioned_file_of_the_first_release_opens_and_gets_a_version():
    write_atomically(old := data_folder() / "unsaved-movement.txt", format_movement(FIRST))
    (bench := recovered()).autosaver.finish()
    assert (bench.value, old.exists()) == (FIRST, False)
    assert [json.loads(path.read_text())["version"] for path in stored_files()] == [1]
    assert recovered().value == FIRST


def test_redo_after_a_save_keeps_the_file_and_leaves_nothing_unsaved(tmp_path):
    bench = recovered()
    bench.start(FIRST)
    bench.edit(SECOND)
    bench.mark_saved(path := tmp_path / "m.txt", SECOND)
    bench.undo()
    assert (bench.value, bench.is_unsaved) == (FIRST, True)
    bench.redo()
    bench.autosaver.finish()
    assert (bench.value, bench.path, stored_files()) == (SECOND, path, [])


def test_a_folder_that_cannot_be_written_is_told_once_and_stops_nothing():
    write_atomically(data_folder() / "unsaved", "a file in the way")
    bench = Workbench((warnings := []).append)
    bench.start(FIRST)
    bench.edit(SECOND)
    bench.autosaver.finish()
    assert (bench.value, [w.key for w in warnings]) == (SECOND, ["recovery.not_kept"])


def test_a_newer_file_is_left_and_a_damaged_one_set_aside():
    folder = data_folder() / "unsaved" / "movements"
    write_atomically(folder / "new.movement.jsonl", '{"version": 99}\n')
    write_atomically(folder / "bad.movement.jsonl", '{"version": 1, "text"')
    assert recovered().value is None
    assert stored_files() == [folder / "new.movement.jsonl"]
    assert (folder / "bad.movement.damaged").exists()


async def test_saving_over_its_own_file_backs_up_only_what_is_not_the_users_edit(tmp_path):
    (path := tmp_path / "m.txt").write_text(format_movement(FIRST))
    async with running() as ui:
        ui.app.kept(Workbench, recovered).start(FIRST, path)
        await ui.press("M", "space", "ctrl+s", "enter", "y")
        assert parse_movement(path.read_text()) != FIRST and not list(tmp_path.glob("*.bak"))
        path.write_text(changed := f"{path.read_text()}# Typed meanwhile\n")
        await ui.press("space", "ctrl+s", "enter", "y")
        assert "Typed meanwhile" in ui.text()
        await ui.press("y")
    assert parse_movement(path.read_text()) == FIRST
    assert (tmp_path / "m.txt.1.bak").read_text() == changed
