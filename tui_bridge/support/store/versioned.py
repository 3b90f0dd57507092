"""Our own stored files: a table in JSON or TOML, in UTF-8, that carries its format's version."""

import json
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tui_bridge.support.errors import LimitError, MalformedError
from tui_bridge.support.store.atomic import write_atomically

SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading a file raises, or using what was read, when it is not as we wrote it."""
_MOST_TOML_BYTES = 4 << 20


class NewerVersionError(LimitError):
    """A file from a later release, which must be neither guessed at nor overwritten."""


def is_newer(version: object, known: int) -> bool:
    """Raises `ValueError` for what is no version number."""
    if type(version) is not int or version < 1:
        raise ValueError(version)
    return version > known


@dataclass(frozen=True)
class Store:
    """Read before writing: that is where a later release's file is noticed."""

    path: Path
    version: int

    def read(self, even_newer: bool = False) -> dict[str, Any]:
        """Empty if there is no file. Raises `NewerVersionError`, `OSError` or a sign of damage."""
        try:
            table = self._table()
        except (FileNotFoundError, NotADirectoryError):
            return {}
        if not even_newer and is_newer(table["version"], self.version):
            raise NewerVersionError("settings.newer", path=str(self.path))
        return table

    def write(self, table: dict[str, Any]) -> None:
        import tomli_w

        table = {"version": self.version} | table
        write_atomically(self.path, tomli_w.dumps(table) if self._is_toml else json.dumps(table))

    @property
    def _is_toml(self) -> bool:
        return self.path.suffix == ".toml"

    def _table(self) -> dict[str, Any]:
        if self._is_toml:
            return {"version": 1} | read_toml(self.path)  # People type these, and leave it out.
        table = json.loads(self.path.read_bytes())
        return {"version": table["version"], **table}


def read_toml(path: Path) -> dict[str, Any]:
    """Raises `OSError`, or `MalformedError` for what is not TOML."""
    with path.open("rb") as stream:
        data = stream.read(_MOST_TOML_BYTES + 1)
    if len(data) > _MOST_TOML_BYTES:
        raise MalformedError("settings.too_big", path=str(path))
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise MalformedError("settings.unreadable", path=str(path), cause=str(error)) from error
