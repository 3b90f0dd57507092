"""A short run of `python -m tests.ui.stress`, in a process of its own because of its fence."""

import gc
import json
import subprocess
import sys
from pathlib import Path
from weakref import WeakSet

from tests.ui.deals import FINESSE
from tests.ui.driver import running
from tui_bridge.ui.dealing.editor import Blank
from tui_bridge.ui.widgets.fields import TextBox

ROOT = Path(__file__).resolve().parents[3]
WRITE_BEYOND_THE_FENCE = """
import pathlib, sys
from tests.ui.stress.fence import keep_within
inside = pathlib.Path(sys.argv[1])
keep_within(inside)
(inside / "a").touch()
(inside / ".." / "b").touch()
"""


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_random_input_breaks_nothing():
    result = python("-m", "tests.ui.stress", "250", "1")
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["values_checked"] > 10 and len(report["screens"]) > 3
    assert report["inputs_in_searches"] > report["inputs"] / 2


def test_the_fence_holds(tmp_path):
    (inside := tmp_path / "inside").mkdir()
    assert "PermissionError" in python("-c", WRITE_BEYOND_THE_FENCE, inside).stderr
    assert sorted(tmp_path.rglob("*")) == [inside, inside / "a"]


async def test_a_page_key_in_a_list_that_has_no_room():
    async with running() as ui:
        await ui.resize(1, 1)
        await ui.burst("ctrl+p", "pageup", "pagedown", "escape")
        assert ui.app.return_code is None and ui.app.screen is ui.app.main


async def test_fields_that_are_gone_are_let_go():
    async with running([FINESSE]) as ui:
        await ui.press("ctrl+t")
        gone = WeakSet(ui.app.screen.query(TextBox))
        await ui.press("escape", "f3")
        gone |= set(ui.app.main.query(Blank))
        assert len(gone) > 2
        await ui.act("conditions.switch_game")
        gc.collect()
        assert list(gone) == []
