"""The line to a Dask scheduler. No call on it outlasts a stop, or a scheduler that is silent."""

import errno
import logging
import os
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from distributed import Client
from distributed.versions import VersionMismatchWarning

from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop

Answer = TypeVar("Answer")

POLL_SECONDS = 0.02
_CONNECT_SECONDS = 5
_WAIT_FOR_WORKER_SECONDS = 30
_GREETING_SECONDS = 10
_SILENT_SECONDS = 60
_RECOUNT_SECONDS = 2
_COURTESY_SECONDS = 1


class Link:
    """`threads` follows the cluster as workers come and go, for as long as `check` is called."""

    def __init__(self, address: str) -> None:
        self.threads = 1
        self._address = address
        self._workers: set[str] = set()
        self._counted_at = time.monotonic()
        # Faults are reported once, as messages; Dask would add its own tracebacks and tables.
        for name in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        warnings.simplefilter("ignore", VersionMismatchWarning)
        try:
            # Dask's own limit does not cover a scheduler that takes the call and then says nothing.
            connect = partial(Client, address, timeout=_CONNECT_SECONDS, set_as_default=False)
            self.client: Any = _in_background(connect).result(_GREETING_SECONDS)
        except Exception as error:
            cause = str(error) or os.strerror(errno.ETIMEDOUT)
            raise BridgeError("cluster.cannot_connect", address=address, cause=cause) from None
        try:
            self._wait_for_a_worker()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.try_briefly(self.client.close)

    def check(self, stop: Stop | None) -> None:
        """Raises if the work is stopped, the scheduler is gone or a new worker does not suit."""
        if stop:
            stop.check()
        if not self.is_up:
            raise self.lost()
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            self._recount(stop)

    def fetch(self, call: Callable[[], Answer], stop: Stop | None) -> Answer:
        """For what may rightly take long, such as a result that was lost with its worker."""
        answer = _in_background(call)
        while not wait([answer], POLL_SECONDS).done:
            self.check(stop)
        return answer.result()

    def try_briefly(self, call: Callable[[], object]) -> None:
        """For what can be done without. It goes on in the background if it is slow."""
        with suppress(Exception):
            _in_background(call).result(_COURTESY_SECONDS)

    @property
    def is_up(self) -> bool:
        return bool(self.client.status == "running")

    def lost(self) -> BridgeError:
        return BridgeError("cluster.lost", address=self._address)

    def _wait_for_a_worker(self) -> None:
        deadline = time.monotonic() + _WAIT_FOR_WORKER_SECONDS
        self._recount(None)
        while not self._workers:
            if time.monotonic() > deadline:
                raise BridgeError("cluster.no_workers", address=self._address)
            time.sleep(5 * POLL_SECONDS)
            self._recount(None)

    def _ask(self, call: Callable[[], Answer], seconds: float, stop: Stop | None) -> Answer | None:
        """None if the call fails or takes too long."""
        answer = _in_background(call)
        # Turns are counted, not seconds, so that a sleep of this machine is no silence of theirs.
        for _ in range(round(seconds / POLL_SECONDS)):
            if wait([answer], POLL_SECONDS).done or not self.is_up:
                break
            if stop:
                stop.check()
        return answer.result() if answer.done() and not answer.exception() else None

    def _recount(self, stop: Stop | None) -> None:
        if (threads := self._ask(self.client.nthreads, _SILENT_SECONDS, stop)) is None:
            raise self.lost()
        if threads.keys() - self._workers:
            self._require_same_tools(stop)
        self._workers, self.threads = set(threads), sum(threads.values()) or 1
        self._counted_at = time.monotonic()

    def _require_same_tools(self, stop: Stop | None) -> None:
        if not (versions := self._ask(self.client.get_versions, _GREETING_SECONDS, stop)):
            return  # One frozen worker is no reason to give up the others.
        ours = _tools(versions["client"])
        for machine, found in {self._address: versions["scheduler"], **versions["workers"]}.items():
            if (theirs := _tools(found)) != ours:
                raise BridgeError("cluster.other_tools", machine=machine, ours=ours, theirs=theirs)


def _tools(versions: dict[str, Any]) -> str:
    """What must be alike for Dask's own messages to be understood."""
    packages = versions.get("packages", {})
    python = ".".join(str(packages.get("python")).split(".")[:2])
    return f"Python {python}, Dask {packages.get('distributed')}"


def _in_background(call: Callable[[], Answer]) -> Future[Answer]:
    """On a daemon thread, as Dask's calls have no time limit and must not hold up the exit."""
    answer: Future[Answer] = Future()

    def run() -> None:
        try:
            answer.set_result(call())
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return answer
