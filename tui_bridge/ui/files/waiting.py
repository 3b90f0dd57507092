"""Reading and writing in a thread. What takes more than a moment gets a box that can stop it."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

T = TypeVar("T")
_MOMENT_SECONDS = 0.15
_SECONDS_BETWEEN_LOOKS = 0.05
_numbers = count()


@dataclass
class Pace:
    """What the work is handed: its stop signal, and a count of the problems that it has done."""

    total: int | None = None
    done: int = 0
    stop: Stop = field(default_factory=Stop)

    def through(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.stop.check()
            yield item
            self.done += 1


class Waiting(Dialog[None]):
    def __init__(self, title: str, job: Job[Any], pace: Pace) -> None:
        super().__init__()
        self.set_heading(plain(title, self.painter.style("heading")))
        self._job, self._pace, self._line = job, pace, Static()

    def compose_body(self) -> ComposeResult:
        yield self._line

    def on_mount(self) -> None:
        self._job.attach(self, on_done=lambda _: self.call_later(self.status_changed))
        self.status_changed()

    def status_changed(self) -> None:
        done, total = self._pace.done, self._pace.total
        if not self._job.is_running:
            if self.app.screen is self:
                self.dismiss(None)
        elif total:
            self._line.update(self.painter.bar(done / total, 36) + plain(f" {done} / {total}"))
        else:
            self._line.update(plain(self.tr("common.problems", count=done) if done else "…"))

    def leave(self) -> None:
        """The box goes when the work has stopped."""


async def wait_for(
    app: Studio, title: str, work: Callable[[Pace], T], total: int | None = None
) -> T | None:
    """The work's result; None if it was stopped or failed, which the user is told."""
    pace, name, ended = Pace(total), f"files-{next(_numbers)}", asyncio.Event()

    def run(stop: Stop) -> Iterator[T]:
        pace.stop = stop
        yield work(pace)

    job = app.jobs.start(name, run, on_done=lambda _: ended.set())
    ending = asyncio.ensure_future(ended.wait())
    await app.keyboard.hold_for(asyncio.wait([ending], timeout=_MOMENT_SECONDS))
    ending.cancel()
    if job.is_running:
        await app.ask(Waiting(title, job, pace))
    if job.latest is None and not job.error:
        app.say(app.tr("common.stopped"), "warning")
    app.jobs.drop(name)
    return job.latest


async def wait_for_whole_list(app: Studio) -> bool:
    """Until the open list is no longer being read. False if the user gave up waiting."""
    session = app.session

    def watch(pace: Pace) -> bool:
        while session.loading:
            pace.stop.check()
            pace.done = len(session.entries)
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        return True

    return not session.loading or bool(await wait_for(app, app.tr("saving.still_loading"), watch))
