"""A ctrl+c that lets a command keep what it has found."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from tui_bridge.support.interrupts import swap_handler
from tui_bridge.support.stop import Stop


@contextmanager
def only_stopping(stop: Stop) -> Iterator[None]:
    """The first ctrl+c sets `stop` and raises nothing, so work in hand is not cut in the middle."""

    def note(*_: object) -> None:
        stop.set()
        swap_handler(note, signal.default_int_handler)

    swap_handler(signal.default_int_handler, note)
    try:
        yield
    finally:
        swap_handler(note, signal.default_int_handler)
