"""Long computations, each in a thread with a stop flag of its own.

Threads only post messages. They are daemons, not Textual workers, which quitting would wait for.
"""

import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from textual.message import Message as TextualMessage
from textual.message_pump import MessagePump
from textual.widget import Widget

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop, Stopped

T = TypeVar("T")
State = Literal["running", "done", "stopped", "failed"]
_SECONDS_BETWEEN_RESULTS = 0.1
_SECONDS_TO_WIND_UP = 1.0
_SECONDS_TO_WAIT, _SECONDS_TO_WAIT_FOR_A_BRIEF_JOB = 1.0, 5.0


class JobNews(TextualMessage):
    """A job has results waiting, or has ended."""

    def __init__(self, job: "Job[Any]", outcome: State = "running") -> None:
        super().__init__()
        self.job, self.outcome = job, outcome


class Job(Generic[T]):
    def __init__(self, name: str, title: str | None, latest_only: bool) -> None:
        self.name, self.title = name, title
        self.state: State = "running"
        self.latest: T | None = None
        self.error: Message | None = None
        self.progress: float | None = None
        self.measure: Callable[[T], float] | None = None
        self.note = ""
        """How it is getting on, for the main screen's status line."""
        self.owner: Widget | None = None
        self.is_detached = False
        self.question: Any = None
        """What a detached job answers, for the screen that comes back to it."""
        self.signal = Stop()
        self.started = time.monotonic()
        self._on_result: Callable[[T], object] | None = None
        self._on_done: Callable[[Job[T]], object] | None = None
        self._waiting: deque[T] = deque(maxlen=1 if latest_only else None)
        self._is_announced = False
        self._next_delivery = 0.0
        self._hold_ends: float | None = None
        self._holds_to_the_end = False

    @property
    def is_running(self) -> bool:
        return self.state == "running"

    def stop(self) -> None:
        self.signal.set()

    def hold_keys(self, to_the_end: bool = False, is_brief: bool = False) -> None:
        """Keys typed ahead are meant for what this job brings, so let them wait for its result.

        A brief job is no search: it may take a while on a slow machine, but never minutes.
        """
        seconds = _SECONDS_TO_WAIT_FOR_A_BRIEF_JOB if is_brief else _SECONDS_TO_WAIT
        self._hold_ends, self._holds_to_the_end = time.monotonic() + seconds, to_the_end

    @property
    def holds_keys(self) -> bool:
        is_answered = self.latest is not None and not self._holds_to_the_end
        return self._hold_ends is not None and not (is_answered or self.signal.is_set())

    @property
    def holds_every_key(self) -> bool:
        """Once it has proved slow, it holds only the keys that need its answer."""
        return self.holds_keys and time.monotonic() < (self._hold_ends or 0)

    def attach(
        self,
        owner: Widget | None,
        on_result: Callable[[T], object] | None = None,
        on_done: "Callable[[Job[T]], object] | None" = None,
    ) -> None:
        """Take over the job, and hear at once where it stands."""
        self.owner, self._on_result, self._on_done = owner, on_result, on_done
        self.is_detached = False
        if on_result and self.latest is not None:
            on_result(self.latest)
        if on_done and not self.is_running:
            on_done(self)

    def detach(self, question: object = None) -> None:
        """Let the job go on in the background."""
        self.attach(None)
        self.is_detached, self.question = True, question

    def run(self, work: Callable[[Stop], Iterable[T]], post: Callable[[JobNews], object]) -> None:
        """The thread's whole life."""
        outcome: State = "failed"
        try:
            for result in work(self.signal):
                self._waiting.append(result)
                if not self._is_announced:
                    self._is_announced = True
                    post(JobNews(self))
            outcome = "stopped" if self.signal.is_set() else "done"
        except Stopped:
            outcome = "stopped"
        except BridgeError as error:
            self.error = error.message
        except Exception as error:
            # The app may hold unsaved edits, so it outlives even a computation that breaks.
            self.error = Message("app.job_failed", {"cause": _described(error)})
        post(JobNews(self, outcome))

    def seconds_to_wait(self) -> float:
        return self._next_delivery - time.monotonic() if self._waiting.maxlen else 0

    def deliver(self) -> None:
        self._is_announced = False
        self._next_delivery = time.monotonic() + _SECONDS_BETWEEN_RESULTS
        for _ in range(len(self._waiting)):
            self.latest = result = self._waiting.popleft()
            if self.measure:
                self.progress = self.measure(result)
            if self._on_result:
                self._on_result(result)

    def finish(self, outcome: State) -> None:
        self.deliver()
        self.state = outcome
        if self._on_done:
            self._on_done(self)

    def abandon(self) -> None:
        """Stop, and tell nobody any more."""
        self.stop()
        self.attach(None)
        self.state = "stopped"


def _described(error: Exception) -> str:
    """With the place, as no traceback is shown and a report of the fault needs one."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"


class Jobs:
    """Their news goes to `host`, which hands it to `receive`."""

    def __init__(
        self, host: MessagePump, on_start: Callable[[], None], on_end: Callable[[Job[Any]], None]
    ) -> None:
        self._host, self._on_start, self._on_end = host, on_start, on_end
        self._by_name: dict[str, Job[Any]] = {}
        self._threads: dict[Job[Any], threading.Thread] = {}

    def start(
        self,
        name: str,
        work: Callable[[Stop], Iterable[T]],
        on_result: Callable[[T], object] | None = None,
        *,
        on_done: Callable[[Job[T]], object] | None = None,
        owner: Widget | None = None,
        title: str | None = None,
        latest_only: bool = False,
    ) -> Job[T]:
        """Run `work` in place of the job of the same name, whose results are dropped."""
        self.drop(name)
        job: Job[T] = Job(name, title, latest_only)
        job.attach(owner, on_result, on_done)
        thread = threading.Thread(target=job.run, args=(work, self._post), name=name, daemon=True)
        self._by_name[name], self._threads[job] = job, thread
        thread.start()
        self._on_start()
        return job

    def compute(
        self,
        name: str,
        function: Callable[[Stop], T],
        on_result: Callable[[T], object],
        **options: Any,
    ) -> Job[T]:
        """A job with a single result."""
        return self.start(name, lambda stop: [function(stop)], on_result, **options)

    def get(self, name: str) -> Job[Any] | None:
        return self._by_name.get(name)

    def detached(self, name: str) -> Job[Any] | None:
        """The job of that name, if it was left in the background and not taken over since."""
        job = self.get(name)
        return job if job and job.is_detached else None

    @property
    def running(self) -> list[Job[Any]]:
        return [job for job in self._by_name.values() if job.is_running]

    @property
    def is_idle(self) -> bool:
        """Whether every thread has been heard from for the last time, superseded ones too."""
        return not self._threads

    def running_on(self, screen: Widget) -> list[Job[Any]]:
        owned = (job for job in self.running if job.owner and not job.signal.is_set())
        return [job for job in owned if job.owner and screen in job.owner.ancestors_with_self]

    def drop(self, name: str) -> None:
        if job := self._by_name.pop(name, None):
            job.abandon()

    def drop_owned_by(self, owner: object) -> None:
        for name in [name for name, job in self._by_name.items() if job.owner is owner]:
            self.drop(name)

    def receive(self, news: JobNews) -> None:
        job = news.job
        if news.outcome != "running":
            del self._threads[job]
        if job.owner and not job.owner.is_attached and job.is_running:
            self.drop(job.name)
        if not job.is_running:
            return
        if news.outcome != "running":
            job.finish(news.outcome)
            self._on_end(job)
        elif (seconds := job.seconds_to_wait()) > 0:
            self._host.set_timer(seconds, lambda: self._post(JobNews(job)))
        else:
            job.deliver()

    def wind_up(self, dispensable: Container[str]) -> None:
        """Stop everything, and give it a moment to write its checkpoints."""
        for job in self._threads:
            job.stop()
        deadline = time.monotonic() + _SECONDS_TO_WIND_UP
        for job, thread in self._threads.items():
            if job.name not in dispensable:
                thread.join(max(0, deadline - time.monotonic()))

    def _post(self, news: JobNews) -> None:
        with suppress(RuntimeError):  # The app has ended and its loop is closed.
            self._host.post_message(news)
