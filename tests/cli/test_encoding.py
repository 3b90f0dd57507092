import click
import pytest

from tests.commands import run, run_json
from tests.formats.samples import PBN
from tui_bridge.cli.group import COMMANDS, root
from tui_bridge.formats import load


@pytest.fixture
def czech(tmp_path):
    (path := tmp_path / "club.pbn").write_bytes(("{Dvořák}\n" + PBN).encode("cp1250"))
    return path


def test_a_named_encoding_is_followed(czech, tmp_path):
    assert run_json("show", czech, "--encoding", "cp1250")[0]["comment"] == "Dvořák"
    assert run("convert", czech, "--encoding", "cp1250", "-o", tmp_path / "x.pbn").returncode == 0
    assert load(tmp_path / "x.pbn")[0].comment == "Dvořák"


@pytest.mark.parametrize(("name", "status"), [("klingon", 2), ("hex", 2), ("utf-16", 1)])
def test_an_encoding_that_cannot_be_is_refused(czech, name, status):
    result = run("show", czech, "--encoding", name)
    assert result.returncode == status and "Traceback" not in result.stderr
    assert name in result.stderr.lower()


def test_every_command_that_reads_files_takes_an_encoding():
    commands = [root.get_command(click.Context(root), name) for name in COMMANDS]
    commands += [inner for c in commands for inner in getattr(c, "commands", {}).values()]
    for command in commands:
        names = {parameter.name for parameter in command.params}
        assert ("encoding" in names) == bool(names & {"sources", "file", "files"}), command.name
