"""Keeping count of what a format had no place for."""

from collections import Counter
from collections.abc import Collection

from tui_bridge.game import Problem
from tui_bridge.support.errors import Message

_MOST_NAMES = 12
_SKIPPED = "formats.skipped."


class Losses:
    """One message for each kind of loss, however many problems it touches."""

    def __init__(self) -> None:
        self.skipped = 0
        self._counts: Counter[str] = Counter()
        self._tag_names: dict[str, None] = {}

    def skip(self, why: str) -> None:
        """A whole problem is left out."""
        self.skipped += 1
        self._counts[_SKIPPED + why] += 1

    def leave_out(self, **parts: object) -> None:
        """Count the parts that are true: each is named by a key under `formats.part`."""
        self._counts.update(f"formats.part.{part}" for part, is_lost in parts.items() if is_lost)

    def change(self, what: str) -> None:
        self._counts[f"formats.changed.{what}"] += 1

    def leave_out_extras(self, problem: Problem, kept_tags: Collection[str] = ()) -> None:
        """What only PBN tags can hold."""
        lost = [t.name for t in problem.tags if t.value.strip("-?") and t.name not in kept_tags]
        self._tag_names.update(dict.fromkeys(lost))
        self.leave_out(
            tags=lost,
            task=problem.task,
            hidden=problem.hidden,
            directives=problem.layout.directives,
        )

    def messages(self) -> list[Message]:
        return [self._message(key, count) for key, count in self._counts.items()]

    def _message(self, key: str, count: int) -> Message:
        if not key.startswith("formats.part."):
            return Message(key, {"count": count})
        names = list(self._tag_names)
        listed = ", ".join(names[:_MOST_NAMES]) + ", …" * (len(names) > _MOST_NAMES)
        return Message(
            "formats.left_out", {"count": count, "part": Message(key, {"names": listed})}
        )


def is_skip(message: Message) -> bool:
    """Whether a writer's message tells of whole problems that are missing."""
    return message.key.startswith(_SKIPPED)
