"""The app through a real ssh connection, which drops at the worst moments."""

import json
import os
import shlex
from contextlib import contextmanager, suppress

import psutil
import pytest

pytest.importorskip("termios")

from tests.commands import COMMAND
from tests.ship import sshd
from tests.ui.boards import board_file, numbers
from tests.ui.real_terminal import command_on_terminal
from tests.waiting import wait_until
from tui_bridge.analysis.layouts.checkpoint import checkpoint_folder
from tui_bridge.formats import load
from tui_bridge.ui.recovery.unsaved_store import unsaved_folder

pytestmark = pytest.mark.skipif(not sshd.IS_INSTALLED, reason="OpenSSH is not installed")

# Ten million layouts: far more than the test waits for.
WHOLE_DEAL = "N:AKQ2.AK3.A32.K32 JT9.QJT.KQJ.QJT9 8765.542.654.A54 43.9876.T987.876"
DELETE, CTRL_N, CTRL_Q, CTRL_S, ESCAPE = "\x1b[3~", "\x0e", "\x11", "\x13", "\x1b"


@pytest.fixture
def connect(tmp_path_factory):
    """Opens the app over ssh. Leaving drops the line, and then nothing may be left running."""

    @contextmanager
    def app_over_ssh(*arguments):
        passed = [f"{name}={value}" for name, value in os.environ.items() if _is_passed_on(name)]
        remote = shlex.join(["env", *passed, *COMMAND, *map(str, arguments)])
        try:
            with command_on_terminal([*ssh, remote]) as terminal:
                yield terminal
                assert terminal.process.poll() is not None or _remote_processes()
            wait_until(lambda: not _remote_processes(), _remote_processes)
        finally:
            for process in _remote_processes():
                process.kill()

    with sshd.server(tmp_path_factory.mktemp("ssh")) as ssh:
        yield app_over_ssh


def _is_passed_on(name):
    return name.startswith(("TUI_BRIDGE_", "NUMBA_")) or name in ("HOME", "LANG", "LD_LIBRARY_PATH")


def _remote_processes():
    """Those that came through sshd with this test's own data folder, orphans among them."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            words = process.cmdline()
            if words[:1] == COMMAND[:1] and _is_of_this_test(process.environ()):
                found.append(process)
    return found


def _is_of_this_test(variables):
    is_remote = "SSH_TTY" in variables and variables["SSH_TTY"] != os.environ.get("SSH_TTY")
    return is_remote and variables.get("TUI_BRIDGE_DATA") == os.environ["TUI_BRIDGE_DATA"]


def test_play_resize_and_drop_the_line_in_the_middle_of_an_edit(connect, tmp_path):
    path = board_file(tmp_path / "club.pbn", 71, 72)
    with connect(path) as terminal:
        terminal.wait_for(r"NS \d, EW \d")
        terminal.send("s2")
        terminal.wait_for("2 costs 2 tricks")
        terminal.resize(60, 12)
        terminal.wait_for("60.12")
        terminal.resize(150, 40)
        terminal.wait_for(r"(?m)^.{150}$(?s:.*)2 costs 2 tricks")
        terminal.send(DELETE + CTRL_N + "QT8.7")
        terminal.wait_for(r"QT8\.7")
    assert numbers(load(path)) == [71, 72]
    with connect(path) as terminal:
        terminal.wait_for("Unsaved edits")
        terminal.send("\r")
        terminal.wait_for(r"QT8\.7")
        terminal.send(ESCAPE)
        terminal.wait_for("Yes")
        terminal.send("y" + CTRL_S)
        terminal.wait_until(lambda: b"Written" in terminal.output)
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
    assert numbers(load(path)) == [72]
    assert list(unsaved_folder().iterdir()) == []


def test_a_long_run_goes_on_after_the_line_drops(connect, tmp_path):
    path = tmp_path / "slam.pbn"
    path.write_text(f'[Deal "{WHOLE_DEAL}"]\n[Declarer "S"]\n[Contract "3NT"]\n')
    with connect(path) as terminal:
        terminal.wait_for("West to lead")
        terminal.send("L")
        terminal.wait_for(r"mean \d")
    (checkpoint,) = checkpoint_folder().iterdir()
    before = json.loads(checkpoint.read_text())
    # A run that began afresh would draw the same layouts, but could not know of this time.
    checkpoint.write_text(json.dumps(before | {"seconds": 10**6}))
    with connect(path) as terminal:
        terminal.wait_for("West to lead")
        terminal.send("L")
        terminal.wait_for(r"mean \d")
        terminal.wait_until(lambda: _work_in(json.loads(checkpoint.read_text())) > _work_in(before))
    after = json.loads(checkpoint.read_text())
    assert after["sample"][: len(before["sample"])] == before["sample"] != []
    assert after["seconds"] > 10**6


def _work_in(stored):
    return len(stored["sample"]) + len(stored["solved"])
