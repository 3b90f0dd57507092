"""A small thing that is edited as a whole: its undo, its file, and a copy that outlives a crash."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE
from tui_bridge.ui.recovery.autosaver import Autosaver
from tui_bridge.ui.recovery.history import History
from tui_bridge.ui.recovery.unsaved_store import Slot, abandoned_stores, unsaved_folder

Value = TypeVar("Value")


class _Step(NamedTuple, Generic[Value]):
    value: Value | None
    path: Path | None


class Document(ABC, Generic[Value]):
    SLOT: ClassVar[Slot]

    def __init__(self, warn: Callable[[Message], object]) -> None:
        self._saved: _Step[Value] = _Step(None, None)
        self._history = History([self._saved])
        self._folder = unsaved_folder() / f"{self.SLOT}s"
        self.autosaver = Autosaver(warn, self._folder)

    @abstractmethod
    def to_text(self, value: Value) -> str: ...

    @abstractmethod
    def from_text(self, text: str) -> Value | None:
        """None unless the text is whole."""

    @property
    def value(self) -> Value | None:
        return self._history.items[0].value

    @property
    def path(self) -> Path | None:
        return self._history.items[0].path

    @property
    def is_unsaved(self) -> bool:
        return self.value is not None and self.value != self._saved.value

    def edit(self, value: Value) -> None:
        if value != self.value:
            self._history.record([_Step(value, self.path)])
            self.keep()

    def start(self, value: Value, path: Path | None = None) -> None:
        """Another one: read from `path`, or new."""
        if path:
            self._saved = _Step(value, path)
        self._history.record([_Step(value, path)])
        self.keep()

    def as_in(self, path: Path) -> Value | None:
        """As it was last read from that file or saved to it."""
        return self._saved.value if path == self._saved.path else None

    def mark_saved(self, path: Path, value: Value) -> None:
        """It may have changed while `value` was being written."""
        self._saved = _Step(value, path)
        self._history.rebase([_Step(self.value, path)])
        self.keep()

    def undo(self) -> None:
        if self._history.can_undo:
            self._history.undo()
            self.keep()

    def redo(self) -> None:
        if self._history.can_redo:
            self._history.redo()
            self.keep()

    def recover(self) -> bool:
        """Take up the newest one that an app which has ended left unsaved, if there is one."""
        for store in abandoned_stores(self._folder):
            if store.is_newer:
                store.release()
                continue
            with suppress(BridgeError, OSError, *SIGNS_OF_DAMAGE):
                (heading,) = store.get(self.SLOT)
                if (value := self.from_text(heading["text"])) is not None:
                    self.autosaver.store = store
                    self._recovered(value, heading)
                    return True
            store.set_aside()
        return False

    def _recovered(self, value: Value, heading: dict[str, Any]) -> None:
        self._resume(value)

    def _resume(self, value: Value) -> None:
        self._history.rebase([_Step(value, None)])

    def keep(self) -> None:
        value = self.value if self.is_unsaved else None
        self.autosaver.keep(self.SLOT, None if value is None else {"text": self.to_text(value)})
