import os
import subprocess
import sys
import threading
import time
from itertools import count

import pytest

from tui_bridge.compute.threads import core_count, run_units
from tui_bridge.support.stop import Stop, Stopped

PATIENCE_SECONDS = 60


def work_until_stopped(stop):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        stop.check()
        time.sleep(0.001)


def test_results_keep_the_order_of_the_units():
    last_is_done = threading.Event()

    def work(unit, stop):
        if unit == 9:
            last_is_done.set()
        assert unit or last_is_done.wait(PATIENCE_SECONDS)
        return unit

    assert list(run_units(work, range(10), threads=2)) == list(range(10))


def test_out_of_order_a_slow_unit_holds_up_no_other():
    may_end = threading.Event()

    def work(unit, stop):
        assert unit or may_end.wait(PATIENCE_SECONDS)
        return unit

    results = run_units(work, range(10), threads=2, in_order=False)
    assert [next(results) for _ in range(9)] == list(range(1, 10))
    may_end.set()
    assert list(results) == [0]


def test_endless_units_are_drawn_lazily():
    units = count()
    results = run_units(lambda unit, stop: unit, units, threads=2)
    assert next(results) == 0
    results.close()
    assert next(units) < 100


@pytest.mark.parametrize("ending", ["stop", "close", "error"])
def test_however_it_ends_no_thread_goes_on(ending):
    stop, has_begun = Stop(), threading.Event()
    begun, halted = [], []

    def work(unit, halt):
        if unit == 0:
            return has_begun.wait(PATIENCE_SECONDS)
        if unit == 1 and ending == "error":
            raise ZeroDivisionError
        begun.append(unit)
        has_begun.set()
        try:
            return work_until_stopped(halt)
        finally:
            halted.append(halt.is_set())

    results = run_units(work, count(), threads=3, stop=stop)
    assert next(results)
    if ending == "close":
        results.close()
    else:
        if ending == "stop":
            stop.set()
        with pytest.raises(Stopped if ending == "stop" else ZeroDivisionError):
            next(results)
    assert halted and all(halted)
    assert len(halted) == len(begun)


def test_runs_do_not_pile_up_threads():
    before = threading.active_count()
    for _ in range(20):
        assert list(run_units(lambda unit, stop: unit, range(4), threads=2)) == [0, 1, 2, 3]
    assert threading.active_count() <= before + 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_process_starts_threads_of_its_own():
    script = """if True:
        import os, signal
        from tui_bridge.compute.threads import run_units
        run = lambda: sum(run_units(lambda unit, stop: unit, range(4), threads=1))
        run()
        if not os.fork():
            signal.alarm(20)
            os._exit(run())
        print(os.waitstatus_to_exitcode(os.wait()[1]))
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "6\n"


def test_cores_are_counted_where_there_is_no_affinity(monkeypatch):
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: None)
    assert core_count() == 1
