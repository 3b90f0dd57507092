"""Paths as a terminal pastes them when files are dropped on it."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

_MOST_CHARACTERS = 200_000


def dropped_paths(text: str) -> list[Path]:
    """The files and folders that `text` names; none unless every one of them exists."""
    if len(text) > _MOST_CHARACTERS:
        return []
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    readings = [lines]
    with suppress(ValueError):
        readings.append(shlex.split(text, posix=os.name != "nt"))
    for names in readings:
        paths = [typed_path(name) for name in names if name.strip("'\" ")]
        if paths and all(map(exists, paths)):
            return paths
    return []


def typed_path(text: str) -> Path:
    """One path: perhaps quoted, with `~`, or as a `file:` address."""
    name = text.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if name.startswith("file://"):
        with suppress(ValueError):
            name = unquote(urlsplit(name).path)
    with suppress(RuntimeError, ValueError):
        return Path(name).expanduser()
    return Path(name)


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, it has an answer for a name that is too long or a closed folder."""
    return os.path.exists(path)  # noqa: PTH110


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112
