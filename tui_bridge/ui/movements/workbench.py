"""The movement being worked on. It stays here while its screen is closed."""

from contextlib import suppress
from pathlib import Path

from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import format_movement, read_movement
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import data_folder
from tui_bridge.ui.recovery.document import Document


class Workbench(Document[Movement]):
    SLOT = "movement"
    set_size: int | None = None
    """Boards a round, once the user has chosen."""

    def to_text(self, value: Movement) -> str:
        return format_movement(value)

    def from_text(self, text: str) -> Movement | None:
        reading = read_movement(text)
        return reading.movement if reading.is_whole else None

    def start(self, value: Movement, path: Path | None = None) -> None:
        self.set_size = None
        super().start(value, path)

    def recover(self) -> bool:
        return super().recover() or self._recover_unversioned()

    def _recover_unversioned(self) -> bool:
        """The first release kept plain text, in one file for all. It goes once it is stored."""
        path = data_folder() / "unsaved-movement.txt"
        with suppress(BridgeError, OSError, UnicodeError):
            if movement := self.from_text(text := path.read_text("utf-8-sig")):
                self._resume(movement)
                self.autosaver.store.put(self.SLOT, {"text": text})
                path.unlink()
        return self.is_unsaved
