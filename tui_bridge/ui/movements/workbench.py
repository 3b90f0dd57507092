"""The movement being worked on: its undo history, its file, and a copy that outlives a crash."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

from tui_bridge.movements.movement import Movement
from tui_bridge.ui.movements.spare import Spare
from tui_bridge.ui.studio import Studio

_MOST_STEPS = 200


class _Step(NamedTuple):
    movement: Movement | None
    path: Path | None


class Workbench:
    def __init__(self) -> None:
        self._now = self._saved = _Step(None, None)
        self._done: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: deque[_Step] = deque()
        self.spare = Spare()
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

    def as_in(self, path: Path) -> Movement | None:
        """The movement as it was last read from that file or saved to it."""
        return self._saved.movement if path == self._saved.path else None

    def mark_saved(self, path: Path, movement: Movement) -> None:
        """A search may have improved on `movement` while it was being written."""
        self._now, self._saved = _Step(self.movement, path), _Step(movement, path)
        self._keep_spare()

    def undo(self) -> None:
        self._move(self._done, self._undone)

    def redo(self) -> None:
        self._move(self._undone, self._done)

    def recover(self) -> bool:
        """Take up the movement that was unsaved when the app last ended, if there is one."""
        self._now = _Step(self.spare.recover(), None)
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
        self.spare.keep(self.movement if self.is_unsaved else None)


def wind_up(app: Studio) -> None:
    if app.keeps(Workbench):
        app.kept(Workbench, Workbench).spare.release()
