import json

from tests.movements.samples import MITCHELL
from tests.ui.driver import running
from tui_bridge.movements.notation import format_movement, parse_movement
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.movements.workbench import Workbench

FIRST = parse_movement(MITCHELL)
SECOND = FIRST.switched(list(FIRST.played)[:1])


def recovered():
    bench = Workbench()
    bench.recover()
    return bench


def stored_files():
    return list(data_folder().glob("unsaved/movements/*.jsonl"))


def test_two_running_copies_keep_their_own(tmp_path):
    first = recovered()
    first.start(FIRST)
    second, third = recovered(), recovered()
    assert second.movement is None
    second.start(SECOND)
    third.start(FIRST, tmp_path / "saved.txt")
    for bench in (first, second, third):
        bench.spare.release()
    later = [recovered() for _ in range(3)]
    assert [bench.movement for bench in later] in ([FIRST, SECOND, None], [SECOND, FIRST, None])


def test_the_unversioned_file_of_the_first_release_opens_and_gets_a_version():
    write_atomically(old := data_folder() / "unsaved-movement.txt", format_movement(FIRST))
    (bench := recovered()).spare.release()
    assert (bench.movement, old.exists()) == (FIRST, False)
    assert [json.loads(path.read_text())["version"] for path in stored_files()] == [1]
    assert recovered().movement == FIRST


def test_a_newer_file_is_left_and_a_damaged_one_set_aside():
    folder = data_folder() / "unsaved" / "movements"
    write_atomically(folder / "new.movement.jsonl", '{"version": 99}\n')
    write_atomically(folder / "bad.movement.jsonl", '{"version": 1, "text"')
    assert recovered().movement is None
    assert stored_files() == [folder / "new.movement.jsonl"]
    assert (folder / "bad.movement.damaged").exists()


async def test_saving_over_its_own_file_backs_up_only_what_is_not_the_users_edit(tmp_path):
    (path := tmp_path / "m.txt").write_text(format_movement(FIRST))
    async with running() as ui:
        ui.app.kept(Workbench, Workbench).start(FIRST, path)
        await ui.press("M", "space", "ctrl+s", "enter", "y")
        assert parse_movement(path.read_text()) != FIRST and not list(tmp_path.glob("*.bak"))
        path.write_text(changed := f"{path.read_text()}# Typed meanwhile\n")
        await ui.press("space", "ctrl+s", "enter", "y")
        assert "Typed meanwhile" in ui.text()
        await ui.press("y")
    assert parse_movement(path.read_text()) == FIRST
    assert (tmp_path / "m.txt.1.bak").read_text() == changed
