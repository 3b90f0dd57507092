"""Commands that write over a file: all of the user's text stays on disk."""

import os
import signal
import subprocess
import time

import pytest

from tests.commands import COMMAND, run
from tests.movements.samples import MITCHELL
from tui_bridge import load, save

DEAL = "N:AQ.2.. .K.9.8 32...A K5.A.."
GOOD = f'[Board "1"]\n[Deal "{DEAL}"]\n'
TYPO = '[Event "my only copy"]\n[Board "2"]\n[Deal "N:AQ.2.. .K.9.8 32...A KA.A.."]\n'
PREFERANS = '[TuiBridge "1"]\n[TuiGame "preferans"]\n[TuiAbsent "N"]\n[Deal "N:- 9... K... A..."]\n'
LIN = "qx|o1|md|1S32HDCA,SK5HADC,SAQH2DC,SHKD9C8|sv|o|mb|1N|mb|p|mb|p|mb|p|"


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.pbn").write_text(GOOD)


def backups(folder):
    return [path.read_bytes() for path in sorted(folder.rglob("*.bak"))]


@pytest.mark.parametrize(
    ("name", "old", "command"),
    [
        ("x.pbn", f"{GOOD}\nBring the boards\n\n{GOOD}", "convert x.pbn -o x.pbn"),
        ("x.pbn", f'[Event "Łódź, dzień 3"]\n{GOOD}', "convert x.pbn -o x.pbn"),
        ("x.lin", f"{LIN}pc|SK|up|1|pc|S5|", "convert x.lin -o x.lin"),
        ("x.bts", f"deal 1 {DEAL[2:]}\ncontract ?NT\n# mine\n", "convert x.bts -o x.bts"),
        ("x.pbn", TYPO, "table good.pbn x.pbn -o x.pbn"),
        ("x.pbn", f"{GOOD}\n{PREFERANS}", "convert x.pbn --format lin -o x.pbn"),
        ("x.pbn", f"{GOOD}\n{TYPO}", "convert - -o x.pbn"),
        ("x.pbn", GOOD.replace('"1"', '"7"'), "convert . -o x.pbn"),
        ("x.html", "<p>My own page</p>", "convert good.pbn -o x.html"),
        ("x.pbn", GOOD, "deal --boards 1 -o x.pbn"),
        ("x.toml", "# My notes\n", "deal --odds --save x.toml"),
        ("x.csv", "name,fee\n", "layouts good.pbn --csv x.csv"),
        ("x.txt", MITCHELL, "movement make --pairs 6 --rounds 5 -o x.txt"),
    ],
)
def test_the_old_file_is_kept_and_the_command_says_so(tmp_path, name, old, command):
    (tmp_path / name).write_bytes(old.encode("cp1250"))
    result = run(*command.split(), stdin=old)
    assert backups(tmp_path) == [old.encode("cp1250")], result.stderr
    assert f"kept as {name}.1.bak" in result.stderr
    assert (tmp_path / name).read_bytes() != old.encode("cp1250")


@pytest.mark.parametrize(
    "command",
    [
        "layouts good.pbn --csv ./good.pbn",
        "layouts . --csv good.pbn",
        "layouts - --csv good.pbn",
        "convert good.pbn --format diagram -o good.pbn",
        "movement print m.txt -o m.txt",
    ],
)
def test_a_report_is_not_written_over_its_own_input(tmp_path, command):
    (tmp_path / "m.txt").write_text(MITCHELL)
    with (tmp_path / "good.pbn").open() as stdin:
        result = subprocess.run(
            [*COMMAND, *command.split()], stdin=stdin, capture_output=True, text=True, check=False
        )
    assert result.returncode == 1 and "is what this is made from" in result.stderr
    assert {p.name: p.read_text() for p in tmp_path.iterdir()} == {
        "good.pbn": GOOD,
        "m.txt": MITCHELL,
    }


def test_a_table_in_its_source_folder_reads_neither_its_last_output_nor_a_backup(tmp_path):
    (tmp_path / "x.pbn").write_text(own := GOOD.replace('"1"', '"7"'))
    first, second = (run("table", ".", "-o", "x.pbn") for _ in range(2))
    assert "x.pbn.1.bak" in first.stderr and not second.stderr
    assert [problem.board for problem in load("x.pbn")] == [1]
    assert backups(tmp_path) == [own.encode()]


def test_save_in_python_tells_of_the_backup_and_replaces_no_earlier_one(tmp_path):
    olds = [f"{title}\n\n{GOOD}".encode() for title in ("First", "Second", "First")]
    told = []
    for old in olds:
        (tmp_path / "x.pbn").write_bytes(old)
        told += save("x.pbn", load("x.pbn"))
    assert backups(tmp_path) == olds[:2]
    assert all(f"x.pbn.{n}.bak" in text for n, text in zip((1, 2, 1), told, strict=True))
    assert save("good.pbn", load("good.pbn")) == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_terminated_command_leaves_the_old_file_and_no_other(tmp_path, name):
    with subprocess.Popen(
        [*COMMAND, "convert", "-", "-o", "good.pbn"],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        while not list(tmp_path.glob(".*.tmp")):
            process.stdin.write(f"{GOOD}\n".encode() * 20)
            process.stdin.flush()
            time.sleep(0.02)
        process.send_signal(signal.Signals[name])
        assert process.wait(60) == 128 + signal.Signals[name]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"good.pbn": GOOD}
