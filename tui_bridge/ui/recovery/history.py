"""Undo and redo for a list, whoever changes it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import Generic, TypeVar

Item = TypeVar("Item")

MOST_STEPS = 200


@dataclass(frozen=True)
class _Splice(Generic[Item]):
    """Only the stretch that changed is kept, so a step costs little however long the list is."""

    start: int
    removed: list[Item]
    added: list[Item]


class History(Generic[Item]):
    def __init__(self, items: Sequence[Item] = ()) -> None:
        self.items = list(items)
        self._done: deque[_Splice[Item]] = deque(maxlen=MOST_STEPS)
        self._undone: deque[_Splice[Item]] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def record(self, items: Sequence[Item]) -> None:
        """Note the list as it now is; a step, unless nothing changed."""
        old, new = self.items, list(items)
        start = _same_run(old, new)
        end = _same_run(old[start:][::-1], new[start:][::-1])
        splice = _Splice(start, old[start : len(old) - end], new[start : len(new) - end])
        if splice.removed or splice.added:
            self.items = new
            self._done.append(splice)
            self._undone.clear()

    def rebase(self, items: Sequence[Item]) -> None:
        """Take these items for the present ones, place by place, without a step."""
        self.items = list(items)

    def extend(self, items: Sequence[Item]) -> None:
        """Take these items for more of the list's end, without a step."""
        self.items += items

    def undo(self) -> tuple[list[Item], int]:
        """The list before the last step, and where it changed."""
        return self._reverse(self._done, self._undone)

    def redo(self) -> tuple[list[Item], int]:
        return self._reverse(self._undone, self._done)

    def _reverse(
        self, source: deque[_Splice[Item]], target: deque[_Splice[Item]]
    ) -> tuple[list[Item], int]:
        splice = source.pop()
        stretch = slice(splice.start, splice.start + len(splice.added))
        target.append(_Splice(splice.start, self.items[stretch], splice.removed))
        self.items[stretch] = splice.removed
        return list(self.items), max(0, min(splice.start, len(self.items) - 1))


def _same_run(old: Sequence[Item], new: Sequence[Item]) -> int:
    """How many items the two lists share at their start."""
    return next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))
