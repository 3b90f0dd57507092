"""A real scheduler and two worker processes, all on this machine's loopback interface."""

import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.analysis.endings import random_position
from tests.commands import run_json
from tests.compute.cluster_work import wait_for_stop
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.compute.open_runner import open_runner
from tui_bridge.compute.runner import Runner
from tui_bridge.game import BRIDGE, Deal, Position, Seat, Strain
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped

distributed = pytest.importorskip("distributed")

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
MEMORY_MB = 4


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def cluster(folder, workers):
    """The scheduler and its workers. With no nanny, a worker that is ended stays gone."""
    scheduler = distributed.LocalCluster(
        n_workers=0,
        host=LOOPBACK,
        protocol="tcp://",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
    )
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
    command += ["--host", LOOPBACK, "--nthreads", "1", "--no-nanny", "--no-dashboard"]
    command += ["--dashboard-address", f"{LOOPBACK}:0", "--local-directory", str(folder)]
    processes = [
        subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) for _ in range(workers)
    ]
    try:
        wait_until(lambda: len(scheduler.scheduler.workers) == workers)
        yield scheduler, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()
        scheduler.close()


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("dask"), 2) as started:
        yield started


def test_table_gives_the_same_on_a_cluster(two_workers):
    deals = [str(random_position(BRIDGE, seed, size=5).deal) for seed in range(3)]
    address = two_workers[0].scheduler_address
    assert run_json("table", *deals, "--scheduler", address) == run_json("table", *deals)


def test_a_stop_reaches_the_units_that_are_running(two_workers, tmp_path):
    stop, started, ended = Stop(), tmp_path / "started", tmp_path / "ended"
    stopper = threading.Thread(target=lambda: (wait_until(started.exists), stop.set()))
    stopper.start()
    with open_runner(scheduler=two_workers[0].scheduler_address) as runner, pytest.raises(Stopped):
        list(runner.run(wait_for_stop, [tmp_path], stop))
    stopper.join()
    wait_until(ended.exists)


def test_losing_a_worker_in_mid_run_loses_no_layout(two_workers):
    scheduler, workers = two_workers
    deal = Deal.parse("N:AQ.K4.A3.Q5 K7.Q9.J8.K6 J4.AJ.K9.A2 T8.T6.Q7.J9")
    layouts = Layouts.of(Position.start(deal, Strain.NO_TRUMP, Seat.WEST))
    *_, local = count_layouts(layouts, Runner(2, MEMORY_MB))
    with open_runner(scheduler=scheduler.scheduler_address, memory_mb=MEMORY_MB) as runner:
        run, results = runner.run, []

        def run_and_lose_a_worker(*arguments, **options):
            for result in run(*arguments, **options):
                results.append(result)
                if len(results) == 15:
                    workers[0].kill()
                yield result

        runner.run = run_and_lose_a_worker
        *_, remote = count_layouts(layouts, runner)
    assert len(results) > 50
    assert len(scheduler.scheduler.workers) == 1
    assert remote.histogram == local.histogram
    assert remote.results == local.results


def test_losing_the_scheduler_is_a_message(two_workers, tmp_path):
    scheduler, _ = two_workers
    closer = threading.Thread(
        target=lambda: (wait_until((tmp_path / "started").exists), scheduler.close())
    )
    with open_runner(scheduler=scheduler.scheduler_address) as runner:
        closer.start()
        with pytest.raises(BridgeError, match=r"cluster\.lost"):
            list(runner.run(wait_for_stop, [tmp_path]))
    closer.join()
