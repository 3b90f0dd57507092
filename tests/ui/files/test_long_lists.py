"""Lists that take a while to read, or to copy against a crash."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from tests.ui.boards import board_file, boards, numbers
from tests.ui.driver import running
from tui_bridge import formats
from tui_bridge.ui.files import loading
from tui_bridge.ui.files.loading import open_paths
from tui_bridge.ui.recovery import autosaver
from tui_bridge.ui.recovery.unsaved_store import unsaved_folder


def slots():
    return [path.suffixes[0] for path in unsaved_folder().glob("*.jsonl")]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(autosaver, "_MOST_WORDED_AT_ONCE", 2)
    monkeypatch.setattr(autosaver, "_SECONDS_TO_WORD_AT_EXIT", 600)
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


@asynccontextmanager
async def half_read(path):
    """The app with three boards of the file. `ui.read_on` lets the others come."""
    read_sources, gate = formats.read_sources, threading.Event()

    def gated(sources, stop=None, encoding=None):
        for count, found in enumerate(read_sources(sources, stop, encoding)):
            while count == 3 and not gate.wait(0.005):
                stop.check()
            yield found

    async def read_on():
        gate.set()
        await ui.settle()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(formats, "read_sources", gated)
        patch.setattr(loading, "_SECONDS_A_BATCH", 0)
        async with running(boards(9)) as ui:
            open_paths(ui.app, [path])
            await until(ui, lambda: len(ui.session.entries) == 3)
            ui.read_on = read_on
            yield ui


async def until(ui, is_reached):
    async with asyncio.timeout(120):
        while not is_reached():
            await ui.settle(jobs=False)


async def test_an_edit_during_the_reading_can_be_undone_after_it(path):
    async with half_read(path) as ui:
        await ui.press("delete", wait=False)
        await ui.read_on()
        assert numbers(ui.session.entries) == [2, 3, 4, 5]
        await ui.press("ctrl+z")
        assert numbers(ui.session.entries) == [1, 2, 3, 4, 5]


async def test_a_save_waits_for_the_rest_of_the_file(path):
    async with half_read(path) as ui:
        await ui.press("delete", "ctrl+s", wait=False)
        await until(ui, lambda: "still being read" in ui.text())
        await ui.press("escape", wait=False)
        await until(ui, lambda: "still being read" not in ui.text())
        assert ui.session.loading and numbers(formats.load(path)) == [1, 2, 3, 4, 5]
        await ui.press("ctrl+s", wait=False)
        await ui.read_on()
        await until(ui, lambda: not ui.session.dirty)
    assert numbers(formats.load(path)) == [2, 3, 4, 5]


async def test_a_search_and_an_export_take_in_what_is_read_after_they_began(path):
    board_file(path, 17, 2, 3, 27, 5)
    async with half_read(path) as ui:
        await ui.press("/", "7", "enter", wait=False)
        await until(ui, lambda: "1 of 3" in ui.text())
        await ui.press("e", wait=False)
        await ui.read_on()
        await until(ui, lambda: "whole list" in ui.text().lower())
        assert "5" in next(line for line in ui.text().lower().splitlines() if "whole list" in line)
        await ui.press("escape")
        assert "2 of 5" in ui.text()


@pytest.mark.parametrize("worded_at_once", [2, 1000])
async def test_a_list_left_half_read_is_restored_whole(path, worded_at_once, monkeypatch):
    monkeypatch.setattr(autosaver, "_MOST_WORDED_AT_ONCE", worded_at_once)
    path.write_text(path.read_text() + '\n[Deal "N:none"]\n')
    async with half_read(path) as ui:
        await ui.press("ctrl+d", "ctrl+c", wait=False)
    async with running(boards(9)) as ui:
        await ui.press("enter")
        assert numbers(ui.session.entries) == [1, 1, 2, 3, 4, 5]
        (fault,) = ui.session.faults
        assert f"long.pbn:{len(path.read_text().splitlines())}: " in ui.app.tr.tell(fault)


async def test_leaving_before_the_copy_is_whole_keeps_the_file_with_the_changes(path, monkeypatch):
    complete = autosaver.Autosaver._complete

    def too_late(self, work):
        self._deadline = 0
        complete(self, work)

    monkeypatch.setattr(autosaver.Autosaver, "_complete", too_late)
    async with running(paths=[path]) as ui:
        await ui.press("delete", "ctrl+c")
    assert slots() == [".changes"]
    path.unlink()
    async with running(boards(9)) as ui:
        await ui.press("enter")
        assert numbers(ui.session.entries) == [2, 3, 4, 5]
