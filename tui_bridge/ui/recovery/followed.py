"""A document that is saved as it is typed."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tui_bridge.formats.decoding import decode
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.recovery.document import Document, Value


class FollowedDocument(Document[Value]):
    """Once it has a file, every change is written there before it is shown."""

    def __init__(self, warn: Callable[[Message], object]) -> None:
        super().__init__(warn)
        self._warn = warn
        self._followed: tuple[Path, bytes] | None = None
        """The file that changes go to, and what it should now hold."""

    @abstractmethod
    def is_unfinished(self, value: Value) -> bool:
        """If so it is kept even when it is saved, so that it is back after a kill."""

    def may_rewrite(self, value: Value, content: bytes) -> bool:
        """Whether writing `value` loses nothing of the content that it was read from."""
        return self.to_text(value).encode() == content

    def follow(self, path: Path, content: bytes) -> None:
        """From now on write over this file, for as long as nobody else changes it."""
        self._followed = path, content
        self.keep()

    def keep(self) -> None:
        value = self.value
        if value is None:
            super().keep()
            return
        text = self.to_text(value)
        if self.is_unsaved and self._followed and self._followed[0] == self.path:
            self._write_through(value, text.encode(), *self._followed)
        saved_in = str(self.path.absolute()) if self.path and not self.is_unsaved else None
        is_kept = self.is_unsaved or self.is_unfinished(value)
        self.autosaver.keep(self.SLOT, {"text": text, "saved_in": saved_in} if is_kept else None)

    def _write_through(self, value: Value, content: bytes, path: Path, before: bytes) -> None:
        self._followed = None
        try:
            if not _holds(path, before):
                raise BridgeError(f"{self.SLOT}.file_changed", path=str(path))
            write_atomically(path, content)
        except BridgeError as error:
            self._warn(error.message)
        else:
            self._followed = path, content
            self._saved = self._saved._replace(value=value, path=path)

    def _recovered(self, value: Value, heading: dict[str, Any]) -> None:
        """The copy is written after the file, so a kill may leave it an entry behind."""
        self._resume(value)
        with suppress(BridgeError, OSError):
            if heading["saved_in"]:
                content = (path := Path(heading["saved_in"])).read_bytes()
                if (saved := self.from_text(decode(content))) and self.may_rewrite(saved, content):
                    self._resume(saved)
                    self._followed = path, content
                    self.mark_saved(path, saved)


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == content
    return False
