"""show, solve, convert and paths, and what all commands share."""

import json
import os
import random
import shlex
import signal
import subprocess

import click
import pytest

from tests.commands import COMMAND, interruptible, run, run_json
from tests.formats.samples import BTS, DEAL, ENDING, LIN, PBN, PLAY
from tui_bridge.cli.group import COMMANDS, root
from tui_bridge.formats import load
from tui_bridge.game import BRIDGE, Deal

MISERE = "deal 2 A.7.. K..8. 7...9\ncontract misere\nplay W\nturns 0\nplayer N\ncomment \n"


def started(*arguments):
    pipe = subprocess.PIPE
    return interruptible([*COMMAND, *map(str, arguments)], stdout=pipe, stderr=pipe, text=True)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_json_and_examples(name):
    command = root.get_command(click.Context(root), name)
    for leaf in getattr(command, "commands", {name: command}).values():
        text = leaf.get_help(click.Context(leaf))
        assert "--json" in text and f"tui-bridge {name}" in text


def test_wrong_usage_exits_with_2():
    misspelt, no_terminal = run("slove"), run("club.pbn")
    assert (misspelt.returncode, no_terminal.returncode) == (2, 2)
    assert "'solve'" in misspelt.stderr and "--help" in no_terminal.stderr
    assert run("solve", ENDING, "--strain", "Z").returncode == 2


def test_the_shell_completes_commands(monkeypatch):
    monkeypatch.setenv("_TUI_BRIDGE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "tui-bridge so")
    monkeypatch.setenv("COMP_CWORD", "1")
    assert run().stdout == "plain,solve\n"


def test_show_names_a_fault_and_does_the_rest(tmp_path):
    (tmp_path / "club.pbn").write_text(f"{PBN.replace('AKQ2', 'AKQ3')}\n{PBN}")
    result = run("show", "club.pbn", "-", "--json", stdin=LIN, cwd=tmp_path)
    shown = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(problem["deal"], problem["play"]) for problem in shown] == [(DEAL, PLAY)] * 2
    assert result.returncode == 1
    assert result.stderr.startswith("club.pbn:5: ") and "3 is dealt twice" in result.stderr


def test_a_fault_keeps_its_place_among_the_results_of_a_long_file(tmp_path):
    games = [PBN] * 150 + [PBN.replace("AKQ2", "AKQ3")] + [PBN] * 2
    (tmp_path / "long.pbn").write_text("\n".join(games))
    command = [*COMMAND, "show", "long.pbn", "--json"]
    output = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=tmp_path, check=False
    ).stdout
    assert [line[:1] for line in output.splitlines()] == [b"{"] * 150 + [b"l", b"{", b"{"]


def test_show_is_plain_and_harmless_on_an_ascii_terminal(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = run("show", "-", stdin=BTS.replace("Count.", "Пики \x1b[2J[/b]<script>"))
    assert result.returncode == 0
    assert "S A K Q 2" in result.stdout and "???? [2J[/b]<script>" in result.stdout


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    (tmp_path / "many.pbn").write_text(f"{PBN}\n" * 2000)
    with started("show", tmp_path, "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_solve_gives_values_and_a_line_and_places_a_late_fault():
    unknown = "deal 3 A... - K... -\ncontract ?NT\nplay N\n"
    ending = f"deal 1 {ENDING[2:]}\ncontract ?NT\nplay S5\nturns 1\n"
    result = run("solve", "-", "--json", stdin=ending + unknown + MISERE)
    bridge, preferans = map(json.loads, result.stdout.splitlines())
    assert (bridge["to_play"], bridge["tricks"], bridge["cards"]) == ("N", 2, {"SA": 1, "SQ": 2})
    assert (bridge["line"][0], len(bridge["line"])) == ("SQ", 11)
    assert (preferans["tricks"], preferans["cards"]) == (2, {"S7": 2, "C9": 0})
    assert result.returncode == 1 and result.stderr.startswith("<stdin>:5: The hand of East")


def test_solve_takes_a_strain_and_a_leader():
    text = run("solve", "N:A... .2.. .3.. ..2.", "--strain", "d", "--leader", "north").stdout
    assert "North to play. Tricks for NS with best play: 0" in text


def test_ctrl_c_ends_a_search(tmp_path):
    chance = random.Random(1)
    deals = [ENDING, *(str(Deal.shuffled(BRIDGE, chance)) for _ in range(3000))]
    (tmp_path / "deals.txt").write_text("\n".join(deals))
    with started("solve", tmp_path, "--strain", "NT", "--json", "--threads", "1") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 130


def test_convert_joins_sources_and_says_what_is_left_out(tmp_path):
    (tmp_path / "a.pbn").write_text(PBN)
    (tmp_path / "b.pts").write_text(MISERE)
    (tmp_path / "all.lin").write_text(LIN)
    result = run("convert", ".", "-o", "all.lin", cwd=tmp_path)
    assert [str(problem.deal) for problem in load(tmp_path / "all.lin")] == [DEAL]
    assert (result.returncode, result.stdout) == (1, "all.lin: 1 problem\n")
    assert "tags Event" in result.stderr and "no preferans" in result.stderr


def test_convert_each_into_its_own(tmp_path):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    (tmp_path / "in" / "deep" / "a.lin").write_text(LIN)
    (tmp_path / "in" / "b.bts").write_text(BTS)
    (tmp_path / "in" / "notes.txt").write_text("Nothing here")
    out = tmp_path / "out"
    written = run_json("convert", tmp_path / "in", "--each", "--format", "pbn", "-o", out)
    assert [item["file"] for item in written] == [str(out / "b.pbn"), str(out / "deep" / "a.pbn")]
    assert [problem.played for problem in load(out)] == [6, 0]


def test_convert_leaves_a_source_that_it_could_not_read_whole(tmp_path):
    path, text = tmp_path / "club.pbn", f"{PBN}\n{PBN.replace('AKQ2', 'AKQ3')}"
    path.write_text(text)
    assert run("convert", path, "-o", path).returncode == 1
    assert path.read_text() == text


def test_convert_publishes(tmp_path):
    assert run("convert", DEAL, "-o", tmp_path / "a.html", "--title", "A & B").returncode == 0
    assert "A &amp; B" in (tmp_path / "a.html").read_text()
    assert run("convert", DEAL, "-o", tmp_path / "a.pbn", "--cards").returncode == 2


def test_paths_follow_the_environment():
    (paths,) = run_json("paths")
    assert paths["preferences"].startswith(os.environ["TUI_BRIDGE_CONFIG"])
    assert paths["cache"] == os.environ["TUI_BRIDGE_CACHE"]


def test_each_names_a_file_that_holds_nothing_however_its_path_is_spelt(tmp_path):
    (tmp_path / "a.pbn").write_text(PBN)
    (tmp_path / "b.txt").write_text("Nothing here")
    result = run("convert", "a.pbn", "./b.txt", "--each", "--format=lin", "-o", "out", cwd=tmp_path)
    assert result.returncode == 1 and "b.txt: No deals" in result.stderr


def test_files_are_still_written_when_nobody_reads_the_output(tmp_path):
    (tmp_path / "a.pbn").write_text(PBN)
    (tmp_path / "b.pbn").write_text(PBN)
    with started("convert", tmp_path, "--each", "--format=lin", "-o", tmp_path / "out") as process:
        process.stdout.close()
        process.stderr.close()
        assert process.wait() == 0
    assert len(load(tmp_path / "out")) == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_a_command_works_with_its_streams_closed(tmp_path):
    command = shlex.join([*COMMAND, "convert", DEAL, "-o", "a.pbn"])
    assert subprocess.run(f"{command} <&- >&- 2>&-", shell=True, cwd=tmp_path).returncode == 0
    assert len(load(tmp_path / "a.pbn")) == 1


def test_the_apps_options_stand_before_or_after_its_paths():
    for arguments in (["--threads", 2], ["x.pbn", "--threads", 2], ["--unspoiled", "x.pbn"]):
        assert "terminal" in run(*arguments).stderr
    assert "go after its name" in run("--threads", 2, "paths").stderr
