import hashlib
import signal
import subprocess
import sys

from tests.commands import COMMAND, interruptible, run, run_json
from tui_bridge.formats import load

FIT = "--north-south", "25-27 8+ spades", "--makes", "4S:S", "--fails", "3NT:S", "--seed", 1


def test_a_lesson_set():
    fixed = "--dealer", "w", "--vulnerable", "both", "--contract", "4S:N"
    boards = run_json("deal", "--boards", 2, *FIT, *fixed)
    terms = {(b["dealer"], b["vulnerable"], b["contract"], b["declarer"]) for b in boards}
    assert terms == {("W", "All", "4S", "N")}
    assert run("deal", "--makes", "9S").returncode == 2


def test_ctrl_c_writes_the_boards_found(tmp_path):
    flags = *FIT, "--boards", 900, "--threads", 1, "--json", "-o", tmp_path / "set.dup"
    command = [*COMMAND, "deal", *map(str, flags)]
    with interruptible(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as deal:
        shown = [deal.stdout.readline(), deal.stdout.readline()]
        deal.send_signal(signal.SIGINT)
        _, errors = deal.communicate(timeout=300)
    assert deal.returncode == 130 and "Kept" in errors
    for line, board in zip(shown, load(tmp_path / "set.dup")[:2], strict=True):
        assert str(board.deal) in line


INTERRUPTED_IN_WRITING = """
import runpy, signal
from tui_bridge.cli import boards
signal.signal(signal.SIGINT, signal.default_int_handler)
show = boards.emit_problem
boards.emit_problem = lambda *board: (show(*board), signal.raise_signal(signal.SIGINT))
runpy.run_module("tui_bridge", run_name="__main__")
"""


def test_ctrl_c_while_a_board_is_shown_keeps_it(tmp_path):
    flags = *FIT, "--boards", 900, "--json", "-o", tmp_path / "set.pbn"
    command = [sys.executable, "-c", INTERRUPTED_IN_WRITING, "deal", *map(str, flags)]
    assert subprocess.run(command, capture_output=True, timeout=300).returncode == 130
    assert len(load(tmp_path / "set.pbn")) == 1


def test_a_set_is_promised_and_checked(tmp_path):
    key = tmp_path / "final.key"
    [made] = run_json("deal", "--new-key", key)
    text = key.read_text()
    assert hashlib.sha256(text.split()[-1].encode()).hexdigest() == made["hash"]
    assert key.stat().st_mode & 0o077 == 0
    assert (run("deal", "--new-key", key).returncode, key.read_text()) == (1, text)
    assert len(run_json("deal", "--key", key, "--boards", 3, "--hash", made["hash"].upper())) == 3
    wrong = run("deal", "--key", key, "--hash", "00")
    assert (wrong.returncode, wrong.stdout) == (1, "")
    assert run("deal", "--key", key, "--north", "20+").returncode == 2
