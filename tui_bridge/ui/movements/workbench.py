"""The movement being worked on: its undo history, its file, and a copy that outlives a crash."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tui_bridge.formats import read_file_text
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import MOST_BYTES, format_movement, read_movement
from tui_bridge.support.atomic import write_atomically
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import data_folder

_MOST_STEPS = 200


class _Step(NamedTuple):
    movement: Movement | None
    path: Path | None


class Workbench:
    def __init__(self) -> None:
        self._now = self._saved = _Step(None, None)
        self._done: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: deque[_Step] = deque()
        self.set_size: int | None = None
        """Boards a round, once the user has chosen."""

    @property
    def movement(self) -> Movement | None:
        return self._now.movement

    @property
    def path(self) -> Path | None:
        return self._now.path

    @property
    def is_unsaved(self) -> bool:
        return self.movement is not None and self.movement != self._saved.movement

    def edit(self, movement: Movement) -> None:
        if movement != self.movement:
            self._step_to(_Step(movement, self.path))

    def start(self, movement: Movement, path: Path | None = None) -> None:
        """Another movement: one read from `path`, or a new one."""
        if path:
            self._saved = _Step(movement, path)
        self.set_size = None
        self._step_to(_Step(movement, path))

    def save(self, path: Path) -> None:
        if self.movement:
            write_atomically(path, format_movement(self.movement))
            self._now = self._saved = _Step(self.movement, path)
            self._keep_spare()

    def undo(self) -> None:
        self._move(self._done, self._undone)

    def redo(self) -> None:
        self._move(self._undone, self._done)

    def recover(self) -> bool:
        """Take up the movement that was unsaved when the app last ended, if there is one."""
        with suppress(BridgeError):
            reading = read_movement(read_file_text(_spare_path(), MOST_BYTES))
            if reading.is_whole:
                self._now = _Step(reading.movement, None)
        return self.is_unsaved

    def _step_to(self, step: _Step) -> None:
        self._undone = deque([step])
        self.redo()

    def _move(self, source: deque[_Step], target: deque[_Step]) -> None:
        if source:
            target.append(self._now)
            self._now = source.pop()
            self._keep_spare()

    def _keep_spare(self) -> None:
        # A data folder that cannot be written must not stop the work.
        with suppress(BridgeError, OSError):
            if self.movement and self.is_unsaved:
                write_atomically(_spare_path(), format_movement(self.movement))
            else:
                _spare_path().unlink(missing_ok=True)


def _spare_path() -> Path:
    return data_folder() / "unsaved-movement.txt"
