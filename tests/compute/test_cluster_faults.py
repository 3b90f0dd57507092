"""A scheduler that freezes or dies, and workers that do not suit: processes on loopback."""

import json
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.analysis.endings import random_position
from tests.commands import COMMAND, interruptible, run
from tests.compute.cluster_work import wait_for_stop
from tests.waiting import wait_until
from tui_bridge.compute.open_runner import open_runner
from tui_bridge.game import BRIDGE
from tui_bridge.support.errors import BridgeError

pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

ROOT = Path(__file__).parents[2]
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ENDING = str(random_position(BRIDGE, 1, size=4).deal)


@contextmanager
def process(command, **streams):
    with interruptible(list(map(str, command)), cwd=ROOT, text=True, **streams) as started:
        try:
            yield started
        finally:
            started.kill()


def dask(program, *arguments, first="pass"):
    code = f"{first}\nfrom distributed.cli.dask_{program} import main; main()"
    command = [sys.executable, "-c", code, *arguments, *ON_LOOPBACK]
    return process(command, stderr=subprocess.DEVNULL)


@pytest.fixture
def cluster(tmp_path):
    """Starts a scheduler, and a worker that runs `first`. Gives the scheduler and its address."""
    with ExitStack() as stack:

        def start(first="pass"):
            card = tmp_path / "scheduler.json"
            scheduler = stack.enter_context(
                dask("scheduler", "--port", 0, "--scheduler-file", card)
            )
            wait_until(lambda: card.exists() and card.read_text().endswith("}"))
            address = json.loads(card.read_text())["address"]
            options = ["--nthreads", 1, "--no-nanny", "--local-directory", tmp_path]
            stack.enter_context(dask("worker", address, *options, first=first))
            return scheduler, address

        yield start


@contextmanager
def long_run(address, folder):
    (folder / "deals.txt").write_text(f"{ENDING}\n" * 20_000)
    command = [*COMMAND, "table", folder / "deals.txt", "--json", "--scheduler", address]
    with process(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as table:
        assert "tricks" in table.stdout.readline()
        yield table


def test_a_frozen_scheduler_holds_up_nothing_and_a_killed_one_is_a_message(
    cluster, tmp_path, monkeypatch
):
    scheduler, address = cluster()
    with long_run(address, tmp_path) as table:
        scheduler.send_signal(signal.SIGSTOP)
        table.send_signal(signal.SIGINT)
        assert table.communicate(timeout=30)[1].strip() == ""
        assert table.returncode == 130
    late = run("table", ENDING, "--scheduler", address)
    (said,) = late.stderr.splitlines()
    assert late.returncode == 1 and said.startswith("No scheduler answers")
    scheduler.send_signal(signal.SIGCONT)

    with open_runner(scheduler=address) as runner, monkeypatch.context() as patch:
        patch.setattr("tui_bridge.compute.cluster_link._SILENT_SECONDS", 0.5)
        scheduler.send_signal(signal.SIGSTOP)
        with pytest.raises(BridgeError, match=r"cluster\.lost"):
            list(runner.run(wait_for_stop, [tmp_path]))
        scheduler.send_signal(signal.SIGCONT)

    with long_run(address, tmp_path) as table:
        scheduler.kill()
        said = table.communicate(timeout=60)[1]
        assert said == f"The connection to the scheduler at {address} is lost\n"
        assert table.returncode == 1


@pytest.mark.parametrize(
    ("first", "words"),
    [
        (
            "import sys, tui_bridge.support.version as v; v.VERSION = '9.9'\n"
            "sys.modules['tui_bridge.analysis.tables.solving'] = None",
            "A worker has tui-bridge 9.9, and this is",
        ),
        ("import sys; sys.modules['tui_bridge'] = None", "Install this release of tui-bridge"),
        (
            "import distributed.versions as v\n"
            "v.get_package_info = lambda _: {'python': '3.99.0', 'distributed': '1.0'}",
            "has Python 3.99, Dask 1.0, and",
        ),
    ],
    ids=["another release", "no release", "another Dask"],
)
def test_a_worker_that_does_not_suit_is_a_plain_message(cluster, first, words):
    result = run("table", ENDING, "--scheduler", cluster(first)[1])
    (said,) = result.stderr.splitlines()
    assert result.returncode == 1 and words in said
