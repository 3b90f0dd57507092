"""The copy of an unsaved movement that outlives a crash. Each running app has its own."""

from contextlib import suppress
from pathlib import Path

from tui_bridge.formats import read_file_text
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import MOST_BYTES, format_movement, read_movement
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import data_folder
from tui_bridge.ui.recovery.unsaved_store import (
    SIGNS_OF_DAMAGE,
    UnsavedStore,
    abandoned_stores,
    unsaved_folder,
)


class Spare:
    def __init__(self) -> None:
        self._store = UnsavedStore(folder=_folder())

    def keep(self, movement: Movement | None) -> None:
        # A data folder that cannot be written must not stop the work.
        with suppress(BridgeError):
            if movement:
                self._put(movement)
            else:
                self._store.empty("movement")

    def recover(self) -> Movement | None:
        """The newest movement that an app which has ended left behind. It becomes this one's."""
        for store in abandoned_stores(_folder()):
            if store.is_newer:
                store.release()
            elif movement := _on(store):
                self._store = store
                return movement
            else:
                store.set_aside()
        return self._take_unversioned(data_folder() / "unsaved-movement.txt")

    def release(self) -> None:
        self._store.release()

    def _take_unversioned(self, path: Path) -> Movement | None:
        """The first release kept plain text, in one file for all. It goes once it is stored."""
        movement = None
        with suppress(BridgeError, OSError):
            if movement := _whole(read_file_text(path, MOST_BYTES)):
                self._put(movement)
                path.unlink()
        return movement

    def _put(self, movement: Movement) -> None:
        self._store.put("movement", {"text": format_movement(movement)})


def _on(store: UnsavedStore) -> Movement | None:
    with suppress(BridgeError, *SIGNS_OF_DAMAGE):
        (heading,) = store.get("movement")
        return _whole(heading["text"])
    return None


def _whole(text: str) -> Movement | None:
    reading = read_movement(text)
    return reading.movement if reading.is_whole else None


def _folder() -> Path:
    return unsaved_folder() / "movements"
