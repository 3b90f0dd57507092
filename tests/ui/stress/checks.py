"""What must hold whatever is typed."""

import asyncio
import gc
import sys
import threading
import time
from functools import lru_cache
from itertools import zip_longest

import psutil
from textual.screen import Screen
from textual.widget import Widget

from tests.minimax import plain_values
from tui_bridge.solver import Solver
from tui_bridge.ui.panes.table import TableView
from tui_bridge.ui.table.controller import JOB

_SECONDS_TO_STOP = 120
_MOST_TRICKS_BY_MINIMAX, _MOST_TRICKS_CHECKED = 3, 10


def check_all(app):
    """Whether there were values to check."""
    assert app.return_code is None, "The app has ended"
    check_picture(app)
    check_no_job_broke(app)
    return check_table(app)


async def values_to_check(app):
    """Wait for the table's search, unless it is of a position too large to check."""
    while (job := app.jobs.get(JOB)) and job.is_running:
        if app.session.position.tricks_left > _MOST_TRICKS_CHECKED:
            return
        await asyncio.sleep(0.002)


def check_table(app):
    """The values, if there are any, must be those of the position on the table."""
    findings, position = app.table.findings, app.session.position
    assert (findings and findings.position) == position
    if findings and findings.line:
        assert position.play_all(findings.line).tricks_won == findings.outcome
    if not (findings and findings.values and position.tricks_left <= _MOST_TRICKS_CHECKED):
        return False
    assert findings.values == _values_afresh(position)
    return True


def check_picture(app):
    """Unless it is about to be drawn again, the table must be as it would be drawn now."""
    view = app.main.query_one(TableView)
    if app.screen is app.main and view.size.area and not view._is_stale:
        shown, due = _rows(view.canvas), _rows(view.draw())
        assert shown == due, [(a, b) for a, b in zip_longest(shown, due) if a != b][:1]


def check_no_job_broke(app):
    for job in app.jobs._by_name.values():
        assert not (job.error and job.error.key == "app.job_failed"), f"{job.name}: {job.error}"


async def check_all_jobs_stop(app):
    """Returns the seconds that the slowest took."""
    started = time.monotonic()
    while not app.jobs.is_idle or _units_are_running():
        stuck = [thread.name for thread in threading.enumerate()]
        assert time.monotonic() - started < _SECONDS_TO_STOP, stuck
        for job in app.jobs.running:
            job.stop()
        await asyncio.sleep(0.01)
    return time.monotonic() - started


def memory():
    gc.collect()
    objects = gc.get_objects()
    return {
        "megabytes": psutil.Process().memory_info().rss >> 20,
        "objects": len(objects),
        "screens": sum(issubclass(type(item), Screen) for item in objects),
        "widgets": sum(issubclass(type(item), Widget) for item in objects),
        "threads": threading.active_count(),
    }


@lru_cache(16)
def _values_afresh(position):
    is_small = position.tricks_left <= _MOST_TRICKS_BY_MINIMAX
    return plain_values(position) if is_small else Solver(4).card_values(position)


def _units_are_running():
    """A pool's idle thread waits for work in the pool's own loop."""
    frames = sys._current_frames()
    pooled = (thread for thread in threading.enumerate() if thread.name.startswith("ThreadPool"))
    return any(frames[t.ident].f_code.co_name != "_worker" for t in pooled if t.ident in frames)


def _rows(canvas):
    return [canvas.row(row, canvas.width) for row in range(canvas.height)]
