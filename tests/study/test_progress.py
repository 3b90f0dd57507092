import json
import subprocess
import sys

import pytest

from tui_bridge.study.progress import PracticeProgress, Result
from tui_bridge.support.errors import BridgeError

RECORDER = """
import sys
from tui_bridge.study.progress import PracticeProgress, Result
for number in range(25):
    PracticeProgress().record(f"{sys.argv[1]}{number}", Result.SOLVED)
"""


def test_the_best_result_stays():
    for result in (Result.FAILED, Result.SOLVED, Result.HELPED, Result.FAILED):
        PracticeProgress().record("a", result)
    assert PracticeProgress().results() == {"a": Result.SOLVED}
    assert json.loads(PracticeProgress().path.read_text())["problems"]["a"]["attempts"] == 4


def test_two_running_copies_lose_nothing():
    copies = [subprocess.Popen([sys.executable, "-c", RECORDER, name]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(PracticeProgress().results()) == 50


def test_what_is_not_understood_is_kept(tmp_path):
    path = tmp_path / "progress.json"
    stored = {"version": 1, "streak": 3, "problems": {"a": {"result": "failed", "seconds": 9}}}
    path.write_text(json.dumps(stored))
    PracticeProgress(path).record("a", Result.HELPED)
    stored["problems"]["a"] |= {"result": "helped", "attempts": 1}
    assert json.loads(path.read_text()) == stored


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[]", b"\xff\xfe\xfd", b'{"version": 1}', b"[" * 100_000], ids=len
)
def test_a_damaged_file_is_set_aside(tmp_path, damage):
    progress = PracticeProgress(tmp_path / "progress.json")
    progress.path.write_bytes(damage)
    assert progress.results() == {}
    assert progress.record("a", Result.SOLVED).key == "progress.damaged"
    assert (tmp_path / "progress.damaged-1").read_bytes() == damage
    assert progress.results() == {"a": Result.SOLVED}


def test_a_newer_file_is_not_overwritten(tmp_path):
    path = tmp_path / "progress.json"
    path.write_text('{"version": 2, "solved": ["a"]}')
    with pytest.raises(BridgeError, match=r"progress\.newer"):
        PracticeProgress(path).record("b", Result.SOLVED)
    assert path.read_text() == '{"version": 2, "solved": ["a"]}'
