"""Lists that take a while to read, or to copy against a crash."""

import threading

import pytest

from tests.ui.boards import board_file, boards, numbers
from tests.ui.driver import running
from tui_bridge import formats
from tui_bridge.ui.files.loading import open_paths
from tui_bridge.ui.recovery import autosaver
from tui_bridge.ui.recovery.unsaved_store import unsaved_folder


def slots():
    return [path.suffixes[0] for path in unsaved_folder().glob("*.jsonl")]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(autosaver, "_MOST_WORDED_AT_ONCE", 2)
    return board_file(tmp_path / "long.pbn", 1, 2, 3, 4, 5)


async def edit_and_crash_before_the_copy_is_whole(path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(autosaver.Autosaver, "_complete", lambda self, work: None)
        async with running(paths=[path]) as ui:
            await ui.press("delete", "ctrl+d", "n", "shift+down", "ctrl+c")
    assert slots() == [".changes"]
    assert next(unsaved_folder().glob("*.jsonl")).read_text().count("[Deal ") == 1


async def test_the_changes_alone_restore_a_long_list(path):
    await edit_and_crash_before_the_copy_is_whole(path)
    async with running(boards(9)) as ui:
        await ui.press("enter")
        assert (numbers(ui.session.entries), ui.session.paths) == ([2, 2, 4, 3, 5], (path,))
        await ui.press("ctrl+c")
    assert slots() == [".list"]


async def test_changes_are_not_laid_over_a_file_that_has_changed(path):
    await edit_and_crash_before_the_copy_is_whole(path)
    board_file(path, 6, 7, 8, 9, 10, 11)
    async with running(boards(9)) as ui:
        await ui.press("enter")
        assert "long.pbn, which has changed" in ui.notices[-1]
        assert numbers(ui.session.entries) == [9]


async def test_the_whole_copy_follows_and_needs_no_file(path):
    async with running(paths=[path]) as ui:
        await ui.press("delete", "ctrl+c")
    assert slots() == [".list"]
    path.unlink()
    async with running(boards(9)) as ui:
        await ui.press("enter")
        assert numbers(ui.session.entries) == [2, 3, 4, 5]


async def test_a_list_cut_short_by_a_failed_opening_is_not_saved_over_its_file(path, monkeypatch):
    read_sources = formats.read_sources

    def slowly(sources, stop=None, encoding=None):
        for found in read_sources(sources, stop, encoding):
            yield found
            while stop and sources == [path] and not threading.Event().wait(0.005):
                stop.check()

    monkeypatch.setattr(formats, "read_sources", slowly)
    async with running(boards(9)) as ui:
        open_paths(ui.app, [path])
        while not ui.session.paths:
            await ui.settle(jobs=False)
        open_paths(ui.app, [path.with_name("missing.pbn")])
        await ui.settle()
        await ui.press("ctrl+s")
        assert "could not be read" in ui.text()
    assert numbers(formats.load(path)) == [1, 2, 3, 4, 5]
