"""Running work units on a Dask cluster, which repeats the units of a worker that is lost."""

import operator
import pickle
import threading
import uuid
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Any

from distributed import KilledWorker
from distributed.protocol.pickle import dumps

from tui_bridge.compute.cluster_link import POLL_SECONDS, Link
from tui_bridge.compute.runner import Runner
from tui_bridge.compute.threads import Result, Unit
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped
from tui_bridge.support.version import VERSION

_AHEAD_PER_THREAD = 8

# On a worker: the stop flags of the units that are running, each with the name of its run.
_running: dict[Stop, str] = {}
_ended_runs: set[str] = set()


class ClusterRunner(Runner):
    """`threads` follows the cluster as workers come and go."""

    shares_memory = False

    def __init__(self, address: str, memory_mb: float) -> None:
        self._link = Link(address)
        super().__init__(self._link.threads, memory_mb)

    def close(self) -> None:
        self._link.close()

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
                self._link.check(stop)
                self.threads = self._link.threads
                room = self.threads * _AHEAD_PER_THREAD - len(running)
                for unit in islice(waiting, max(room, 0)):
                    running.append(self._submit(_Job(name, work, unit), news))
                if not running:
                    return
                news.clear()
                finished = next((f for f in running[: 1 if in_order else None] if f.done()), None)
                if finished is None:
                    news.wait(POLL_SECONDS)
                    continue
                running.remove(finished)
                yield self._result(finished, stop)
        finally:
            if running and self._link.is_up:
                self._link.try_briefly(lambda: self._abandon(name, running))

    def _submit(self, job: "_Job", news: threading.Event) -> Any:
        # Dask is shown only bytes and a standard function. So a worker that cannot load our code
        # fails the unit and not its connection, and the scheduler need not have our code at all.
        parcel, key = pickle.dumps(_RunWhenLoaded(job)), f"tui-bridge-{uuid.uuid4().hex}"
        try:
            future = self._link.client.submit(pickle.loads, parcel, key=key)
            future.add_done_callback(lambda _: news.set())
        except Exception as error:
            if self._link.is_up:
                raise
            raise self._link.lost() from error
        return future

    def _result(self, future: Any, stop: Stop | None) -> Any:
        try:
            return self._link.fetch(future.result, stop)
        except (BridgeError, Stopped):
            raise
        except KilledWorker as error:
            raise BridgeError("cluster.workers_died") from error
        except Exception as error:
            # A broken line may show here before the client has noticed it.
            if future.status != "error" or not self._link.is_up:
                raise self._link.lost() from error
            if isinstance(error, ImportError | AttributeError | pickle.UnpicklingError):
                raise BridgeError("cluster.not_there", cause=str(error)) from error
            raise

    def _abandon(self, name: str, running: list[Any]) -> None:
        """Cancelling drops only the units that wait, so those at work are told to stop."""
        self._link.client.cancel(running)
        self._link.client.run(_end_run, name, on_error="ignore")


class _Job:
    """One unit on its way to a worker. Every release must know this class and its `_version`."""

    def __init__(self, run: str, work: Callable[[Any, Stop], Any], unit: Any) -> None:
        # The work stays packed until the versions agree: another release may not have its classes.
        self._version, self._run, self._packed = VERSION, run, dumps((work, unit))

    def __call__(self) -> Any:
        if self._version != VERSION:
            raise BridgeError("cluster.other_version", ours=self._version, theirs=VERSION)
        work, unit = pickle.loads(self._packed)
        stop = Stop()
        _running[stop] = self._run
        try:
            if self._run in _ended_runs:
                stop.set()
            return work(unit, stop)
        finally:
            del _running[stop]


class _RunWhenLoaded:
    """Unpickling this gives the job's result."""

    def __init__(self, job: _Job) -> None:
        self._job = job

    def __reduce__(self) -> tuple[Any, ...]:
        return operator.call, (self._job,)


def _end_run(name: str) -> None:
    _ended_runs.add(name)
    for stop, run in _running.copy().items():
        if run == name:
            stop.set()
