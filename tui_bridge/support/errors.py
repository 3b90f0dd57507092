"""Errors and notices carry a key into `lng/` and its values; the top layers put them in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol


class Translator(Protocol):
    """Puts a key of `lng/` into the user's language. Lower layers are handed one."""

    def __call__(self, key: str, /, **values: Any) -> str: ...


@dataclass(frozen=True)
class Message:
    """Something to tell the user, and where in which file it arose. Values may be messages."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)
    file: str | None = None
    line: int | None = None

    def at(self, file: str | None = None, line: int | None = None) -> "Message":
        """The same message with the parts of its place that it lacked."""
        return replace(self, file=self.file or file, line=self.line or line)

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line) if part)

    def __str__(self) -> str:
        values = ", ".join(f"{name}={value}" for name, value in self.values.items())
        return ": ".join(part for part in (self.place, self.key, values) if part)


class BridgeError(Exception):
    """A fault that the user can mend. It is shown as a message, never as a traceback."""

    def __init__(self, key: str | Message, /, **values: Any) -> None:
        self.message = key if isinstance(key, Message) else Message(key, values)
        super().__init__(self.message)


class MalformedError(BridgeError, ValueError):
    """Text that does not spell what it should."""


class IllegalError(BridgeError, ValueError):
    """A well-spelled deal, call or card that the rules forbid."""


class AmbiguousError(BridgeError, ValueError):
    """Input that could mean more than one thing, or leaves out something needed."""


class LimitError(BridgeError):
    """Input past a stated limit."""
