"""The thread that keeps a store up to date, so that no key waits for the disk."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.recovery.unsaved import EntryLines, UnsavedList
from tui_bridge.ui.recovery.unsaved_store import SLOTS, Slot, UnsavedStore
from tui_bridge.ui.state.session import Entry

Work = UnsavedList | dict[str, Any] | None
"""Anything but a list fits in the heading of its file."""
_MOST_WORDED_AT_ONCE = 1000
_SECONDS_TO_WORD_AT_EXIT = 0.2


class Autosaver:
    """Of the states that arrive while it writes, only the last is written."""

    def __init__(self, warn: Callable[[Message], object], folder: Path | None = None) -> None:
        """`warn` is called in its thread, and only once."""
        self.store = UnsavedStore(folder=folder)
        self._warn = warn
        self._thread = ThreadPoolExecutor(1, "unsaved")
        self._lock = Lock()
        self._has_failed = False
        self._due: dict[Slot, Work] = {}
        self._lines = EntryLines()
        self._partly_kept: UnsavedList | None = None
        self._deadline = math.inf

    def keep(self, slot: Slot, work: Work) -> None:
        """`None` empties the slot."""
        with self._lock:
            self._due[slot] = work
        self._thread.submit(self._write_what_is_due)

    def start_afresh(self) -> None:
        """For another list, which needs none of the lines of the last."""
        self._lines = EntryLines()

    def take_over(self, store: UnsavedStore) -> None:
        """Clear a store that was left behind, once its work is safe in this one."""
        self._thread.submit(lambda: store.release() if self._has_failed else store.empty(*SLOTS))

    def finish(self) -> None:
        """Wait for the last write, and leave the store for the next start."""
        self._deadline = time.monotonic() + _SECONDS_TO_WORD_AT_EXIT
        self._thread.submit(self._write_what_is_due)
        self._thread.submit(self.store.release).result()

    def _write_what_is_due(self) -> None:
        with self._lock:
            due, self._due = self._due, {}
        try:
            # The list goes first: a form that was accepted into it stays until that is on disk.
            for slot in (slot for slot in SLOTS if slot in due):
                self._write(slot, due[slot])
            if self._partly_kept:
                self._complete(self._partly_kept)
        except BridgeError as error:
            self._fail(error.message)
        except Exception as error:  # The pool would swallow it, and the user feel safe.
            self._fail(Message("app.job_failed", {"cause": repr(error)}))

    def _fail(self, cause: Message) -> None:
        if not self._has_failed:
            self._has_failed = True
            self._warn(Message("recovery.not_kept", {"cause": cause}))

    def _write(self, slot: Slot, work: Work) -> None:
        if slot == "list":
            self._partly_kept = None
        if isinstance(work, UnsavedList):
            self._write_list(work)
        elif work:
            self.store.put(slot, work)
        elif slot == "list":
            self.store.empty("list", "changes")
        else:
            self.store.empty(slot)

    def _write_list(self, work: UnsavedList) -> None:
        """Wording a long list takes seconds, so what its files lack is made safe first."""
        if not self._word(work.changed(), until=lambda: self._due.get("list", work) is None):
            return
        if len(self._lines.lacking(work.entries)) > _MOST_WORDED_AT_ONCE:
            work.put_changes(self.store, self._lines)
            self._partly_kept = work
        else:
            work.put(self.store, self._lines)

    def _complete(self, work: UnsavedList) -> None:
        """Write the copy that needs no other file. Newer work goes first, and then calls again."""
        if work.is_being_read and self._deadline == math.inf:
            return  # The reading goes first too.
        self._word(work.entries, until=lambda: bool(self._due) or time.monotonic() > self._deadline)
        if not self._due and self._lines.lacking(work.entries):
            with suppress(
                OSError, BridgeError
            ):  # Copying the files is quicker, if they are intact.
                work.put_changes(self.store, self._lines, with_files=True)
                self._partly_kept = None
                return
        if self._word(work.entries, until=lambda: bool(self._due)):
            work.put(self.store, self._lines)
            self._partly_kept = None

    def _word(self, entries: list[Entry], until: Callable[[], bool]) -> bool:
        """Whether it came to their end."""
        for entry in self._lines.lacking(entries):
            if until():
                return False
            self._lines.line(entry)
        return True
