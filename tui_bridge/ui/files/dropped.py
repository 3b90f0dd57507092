"""Paths as a terminal pastes them when files are dropped on it."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from tui_bridge.ui.files.paths import exists, typed_path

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
