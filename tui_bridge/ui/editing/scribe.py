"""The thread that keeps a shelf up to date, so that no key waits for the disk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.editing.shelf import SLOTS, Shelf, Slot
from tui_bridge.ui.editing.unsaved import EntryLines, UnsavedForm, UnsavedList

Work = UnsavedList | UnsavedForm | None


class Scribe:
    """Of the states that arrive while it writes, only the last is written."""

    def __init__(self, on_failure: Callable[[Message], object]) -> None:
        self.shelf = Shelf()
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, "unsaved")
        self._lock = Lock()
        self._has_failed = False
        self._due: dict[Slot, Work] = {}
        self._lines = EntryLines()

    def keep(self, slot: Slot, work: Work) -> None:
        """`None` empties the slot."""
        with self._lock:
            self._due[slot] = work
        self._thread.submit(self._write_what_is_due)

    def take_over(self, shelf: Shelf) -> None:
        """Clear a shelf that was left behind, once its work is safe on this one."""
        self._thread.submit(lambda: shelf.release() if self._has_failed else shelf.empty(*SLOTS))

    def finish(self) -> None:
        """Wait for the last write, and leave the shelf for the next start."""
        self._thread.submit(self.shelf.release).result()

    def _write_what_is_due(self) -> None:
        with self._lock:
            due, self._due = self._due, {}
        try:
            # The list goes first: a form that was accepted into it stays until that is on disk.
            for slot in (slot for slot in SLOTS if slot in due):
                self._write(slot, due[slot])
        except BridgeError as error:
            if not self._has_failed:
                self._has_failed = True
                self._on_failure(error.message)

    def _write(self, slot: Slot, work: Work) -> None:
        if isinstance(work, UnsavedList):
            work.put(self.shelf, self._lines)
        elif work:
            work.put(self.shelf)
        else:
            self.shelf.empty(slot)
            if slot == "list":
                self._lines = EntryLines()
