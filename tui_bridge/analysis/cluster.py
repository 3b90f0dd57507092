"""Running work units on a Dask cluster, which repeats the units of a worker that is lost."""

import logging
import threading
import time
import uuid
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from distributed import Client, KilledWorker

from tui_bridge.analysis.runner import Result, Runner, Unit
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.support.version import VERSION

_CONNECT_SECONDS = 5
_WAIT_FOR_WORKER_SECONDS = 30
_RECOUNT_SECONDS = 2
_POLL_SECONDS = 0.02
_AHEAD_PER_THREAD = 8

# On a worker: the stop flags of the units that are running, each with the name of its run.
_running: dict[Stop, str] = {}
_ended_runs: set[str] = set()


class ClusterRunner(Runner):
    """`threads` follows the cluster as workers come and go."""

    def __init__(self, address: str, memory_mb: float) -> None:
        super().__init__(1, memory_mb)
        self._address = address
        self._counted_at = 0.0
        # Faults are reported once, as messages; Dask would add its own tracebacks.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise BridgeError("cluster.cannot_connect", address=address, cause=str(error)) from None
        try:
            self._client.wait_for_workers(1, timeout=_WAIT_FOR_WORKER_SECONDS)
        except TimeoutError:
            self.close()
            raise BridgeError("cluster.no_workers", address=address) from None

    def close(self) -> None:
        self._client.close()

    def run(
        self,
        work: Callable[[Unit, Stop], Result],
        units: Iterable[Unit],
        stop: Stop | None = None,
        in_order: bool = True,
    ) -> Generator[Result, None, None]:
        name, waiting, news = uuid.uuid4().hex, iter(units), threading.Event()
        running: list[Any] = []
        try:
            while True:
                if stop:
                    stop.check()
                self._check_cluster()
                room = self.threads * _AHEAD_PER_THREAD - len(running)
                for unit in islice(waiting, max(room, 0)):
                    running.append(self._submit(_Job(name, work, unit), news))
                if not running:
                    return
                news.clear()
                finished = next((f for f in running[: 1 if in_order else None] if f.done()), None)
                if finished is None:
                    news.wait(_POLL_SECONDS)
                    continue
                running.remove(finished)
                yield self._result(finished)
        finally:
            self._abandon(name, running)

    def _submit(self, job: "_Job", news: threading.Event) -> Any:
        future = self._client.submit(job, key=f"tui-bridge-{uuid.uuid4().hex}")
        future.add_done_callback(lambda _: news.set())
        return future

    def _check_cluster(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            try:
                self.threads = sum(self._client.nthreads().values()) or 1
            except OSError as error:
                raise self._lost() from error
            self._counted_at = time.monotonic()

    def _result(self, future: Any) -> Any:
        try:
            return future.result()
        except KilledWorker as error:
            raise BridgeError("cluster.workers_died") from error
        except ImportError as error:
            raise BridgeError("cluster.not_there", cause=str(error)) from error
        except Exception as error:
            if future.cancelled() or self._client.status != "running":
                raise self._lost() from error
            raise

    def _abandon(self, name: str, running: list[Any]) -> None:
        """Cancelling drops only the units that wait, so those at work are told to stop."""
        if running and self._client.status == "running":
            with suppress(OSError):
                self._client.cancel(running)
                self._client.run(_end_run, name, on_error="ignore")

    def _lost(self) -> BridgeError:
        return BridgeError("cluster.lost", address=self._address)


class _Job:
    """One unit on its way to a worker. Dask looks inside tuples and lists, but not inside this."""

    def __init__(self, run: str, work: Callable[[Any, Stop], Any], unit: Any) -> None:
        self._run, self._work, self._unit = run, work, unit
        self._version = VERSION

    def __call__(self) -> Any:
        if self._version != VERSION:
            raise BridgeError("cluster.other_version", ours=self._version, theirs=VERSION)
        stop = Stop()
        _running[stop] = self._run
        try:
            if self._run in _ended_runs:
                stop.set()
            return self._work(self._unit, stop)
        finally:
            del _running[stop]


def _end_run(name: str) -> None:
    _ended_runs.add(name)
    for stop, run in _running.copy().items():
        if run == name:
            stop.set()
