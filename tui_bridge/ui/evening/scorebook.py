"""The evening being scored. It stays here while its screen is closed."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tui_bridge.analysis.evening.lines import missing
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.formats import read_text
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.game import Deal
from tui_bridge.game.event import Event
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.recovery.document import Document


class Scorebook(Document[Event]):
    """Once it has a file, every change is written there before it is shown."""

    SLOT = "evening"

    def __init__(self, warn: Callable[[Message], object]) -> None:
        super().__init__(warn)
        self.tables: dict[Deal, TrickTable] = {}
        self._warn = warn
        self._followed: tuple[Path, bytes] | None = None
        """The file that changes go to, and what it should now hold."""

    def to_text(self, value: Event) -> str:
        return evening_bytes(value).decode()

    def from_text(self, text: str) -> Event | None:
        reading = read_evening(read_text(text))
        return None if reading.faults else reading.event

    def follow(self, path: Path, content: bytes) -> None:
        """From now on write over this file, for as long as nobody else changes it."""
        self._followed = path, content
        self.keep()

    def keep(self) -> None:
        """An unfinished evening is kept even if it is saved, so that it is back after a kill."""
        event = self.value
        if event is None:
            super().keep()
            return
        text = self.to_text(event)
        if self.is_unsaved and self._followed and self._followed[0] == self.path:
            self._write_through(event, text.encode(), *self._followed)
        saved_in = str(self.path.absolute()) if self.path and not self.is_unsaved else None
        kept = {"text": text, "saved_in": saved_in}
        self.autosaver.keep(self.SLOT, kept if self.is_unsaved or missing(event) else None)

    def _write_through(self, event: Event, content: bytes, path: Path, before: bytes) -> None:
        self._followed = None
        try:
            if not _holds(path, before):
                raise BridgeError("evening.file_changed", path=str(path))
            write_atomically(path, content)
        except BridgeError as error:
            self._warn(error.message)
        else:
            self._followed = path, content
            self._saved = self._saved._replace(value=event, path=path)

    def _recovered(self, value: Event, heading: dict[str, Any]) -> None:
        """The copy is written after the file, so a kill may leave it an entry behind."""
        self._resume(value)
        with suppress(BridgeError, OSError, UnicodeError):
            if heading["saved_in"]:
                content = (path := Path(heading["saved_in"])).read_bytes()
                if (event := self.from_text(content.decode())) and evening_bytes(event) == content:
                    self._resume(event)
                    self._followed = path, content
                    self.mark_saved(path, event)


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == content
    return False
