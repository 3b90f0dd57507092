"""Where work units run: on this machine's threads, or on a cluster."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec

from tui_bridge.compute.runner import Runner
from tui_bridge.compute.threads import DEFAULT_MEMORY_MB
from tui_bridge.support.errors import BridgeError


@contextmanager
def open_runner(
    threads: int | None = None, scheduler: str | None = None, memory_mb: float = DEFAULT_MEMORY_MB
) -> Iterator[Runner]:
    """The cluster at the address `scheduler`, or without one local threads."""
    if scheduler is None:
        yield Runner(threads, memory_mb)
        return
    if not scheduler.strip():
        # Dask would take no address as a request to start a cluster of its own.
        raise BridgeError("cluster.no_address")
    if not find_spec("distributed"):
        raise BridgeError("cluster.not_installed")
    from tui_bridge.compute.cluster import ClusterRunner

    with closing(ClusterRunner(scheduler, memory_mb)) as runner:
        yield runner
