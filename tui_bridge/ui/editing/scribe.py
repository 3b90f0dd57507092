"""The thread that keeps a shelf up to date, so that no key waits for the disk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stopped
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
            if slot == "list" and work is None:  # A long list need not be written to the end.
                self._lines.stop.set()
                self._lines = EntryLines()
        self._thread.submit(self._write_what_is_due)

    def take_over(self, shelf: Shelf) -> None:
        """Clear a shelf that was left behind, once its work is safe on this one."""
        self._thread.submit(lambda: shelf.release() if self._has_failed else shelf.empty(*SLOTS))

    def finish(self) -> None:
        """Wait for the last write, and leave the shelf for the next start."""
        self._thread.submit(self.shelf.release).result()

    def _write_what_is_due(self) -> None:
        with self._lock:
            due, lines, self._due = self._due, self._lines, {}
        try:
            # The list goes first: a form that was accepted into it stays until that is on disk.
            for slot in (slot for slot in SLOTS if slot in due):
                with suppress(Stopped):
                    self._write(slot, due[slot], lines)
        except BridgeError as error:
            self._fail(error.message)
        except Exception as error:  # The pool would swallow it, and the user feel safe.
            self._fail(Message("app.job_failed", {"cause": repr(error)}))

    def _fail(self, cause: Message) -> None:
        if not self._has_failed:
            self._has_failed = True
            self._on_failure(cause)

    def _write(self, slot: Slot, work: Work, lines: EntryLines) -> None:
        if isinstance(work, UnsavedList):
            work.put(self.shelf, lines)
        elif work:
            work.put(self.shelf)
        else:
            self.shelf.empty(slot)
