"""A record that contradicts itself loads, and the user is told."""

import pytest

from tests.commands import run
from tests.formats.samples import PBN
from tests.ui.driver import running

WARNING = "club.pbn:6: The tags say 3NT by North, but the auction ends in 3NT by South"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(PBN.replace('Declarer "S"', 'Declarer "N"'))
    return path


@pytest.mark.parametrize("command", [["show"], ["convert", "--format", "pbn", "-o", "-"]])
def test_a_command_warns_and_succeeds(path, command):
    result = run(*command, path)
    assert (result.returncode, WARNING in result.stderr) == (0, True)


async def test_the_app_warns_and_counts_nothing_as_unread(path):
    async with running(paths=[path]) as ui:
        assert WARNING in ui.notices[-1]
        assert (len(ui.session.entries), ui.session.faults) == (1, [])
