import fcntl
import json
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time

import pytest

from tests.commands import COMMAND
from tests.ui.boards import board_file, boards, numbers
from tests.ui.driver import running
from tui_bridge.formats import load
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.recovery.unsaved_store import UnsavedStore, abandoned_stores, unsaved_folder

PATIENCE_SECONDS = 120
DELETE, CTRL_N = b"\x1b[3~", b"\x0e"


def kept(pattern="*.jsonl"):
    return "".join(path.read_text() for path in unsaved_folder().glob(pattern))


def read_until(terminal, is_reached):
    screen, deadline = b"", time.monotonic() + PATIENCE_SECONDS
    while not is_reached(screen):
        assert time.monotonic() < deadline, screen[-2000:]
        if select.select([terminal], [], [], 0.02)[0]:
            screen += os.read(terminal, 1 << 16)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
async def test_edits_and_a_half_typed_editor_outlive_the_process(tmp_path, ending):
    path = board_file(tmp_path / "a.pbn", 71, 72)
    terminal, line = pty.openpty()
    fcntl.ioctl(line, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), line)
    process = subprocess.Popen([*COMMAND, path], env=os.environ | {"TERM": "xterm"}, **streams)
    try:
        read_until(terminal, lambda screen: b"71" in screen and b"North" in screen)
        os.write(terminal, DELETE + CTRL_N + b"AKQ.J")
        read_until(terminal, lambda _: "AKQ.J" in kept("*.form.jsonl"))
        assert list(abandoned_stores()) == []
        process.send_signal(ending)
        read_until(terminal, lambda _: process.poll() is not None)
    finally:
        process.kill()
        os.close(terminal)
        os.close(line)
    async with running(boards(1)) as ui:
        assert "Unsaved edits" in ui.text()
        await ui.press("enter")
        assert "AKQ.J" in ui.text()
        await ui.press("escape", "y", "ctrl+s", "ctrl+q")
    assert numbers(load(path)) == [72]
    assert list(unsaved_folder().iterdir()) == []


async def test_two_copies_keep_their_edits_apart(tmp_path):
    path = board_file(tmp_path / "a.pbn", 1, 2)
    async with running(paths=[path]) as ui:
        await ui.press("delete", "ctrl+c")
    held = next(abandoned_stores())
    async with running(paths=[path]) as ui:
        assert ui.app.screen is ui.app.main
        await ui.press("n", "delete", "ctrl+c")
    held.release()
    board_file(path, 5)
    async with running(paths=[path]) as ui:
        await ui.press("down", "enter", "enter")
        assert numbers(ui.session.entries) == [2]
        assert watcher_of(ui.app).is_changed_on_disk(path)
        await ui.press("ctrl+q", "down", "enter")
    assert kept().count('[Board \\"1\\"]') == kept().count("[Board") == 1


async def test_a_store_of_the_first_version_is_restored_and_others_are_left_whole():
    record = {"pbn": '[Deal "N:A... K... Q... J..."]\n', "board": 4}
    heading = {"version": 1, "title": "", "index": 0, "files": {}, "faults": []}
    form = {"version": 1, "kind": "tags", "base": record, "place": 0, "files": []}
    contents = [
        ("old", "list", [heading, record | {"origin": None}]),
        ("old", "form", [form | {"fields": {"tags": "Event: Cu"}}]),
        ("damaged", "list", [heading, 7]),
        ("newer", "list", [{"version": 2}]),
    ]
    unsaved_folder().mkdir(parents=True)
    for age, (name, slot, lines) in enumerate(contents):
        UnsavedStore(name).path(slot).write_text("\n".join(map(json.dumps, lines)))
        os.utime(UnsavedStore(name).path(slot), (age, age))
    async with running(boards(1)) as ui:
        await ui.press("enter", "enter", "ctrl+s")
        assert [(e.problem.board, e.problem.tag("Event")) for e in ui.session.entries] == [
            (4, "Cu")
        ]
        await ui.press("ctrl+q", "down", "enter")
    left = sorted(path.name for path in unsaved_folder().glob("*.list.*"))
    assert left == ["damaged.list.damaged", "newer.list.jsonl"]
