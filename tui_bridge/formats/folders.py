"""Walking folders."""

import os
from collections.abc import Iterator
from pathlib import Path

from tui_bridge.formats.decoding import unreadable
from tui_bridge.support.errors import Message
from tui_bridge.support.store.atomic import is_backup


def files_under(folder: Path) -> Iterator[Path | Message]:
    """Ordinary files in name order, at any depth, but no hidden ones, backups or folders twice."""
    waiting, seen = [folder], set[str]()
    while waiting:
        path = waiting.pop()
        if os.path.isfile(path):  # noqa: PTH113 - pathlib's raises where access is denied
            yield path
        elif os.path.isdir(path) and (real := os.path.realpath(path)) not in seen:  # noqa: PTH112
            seen.add(real)
            try:
                waiting += sorted(filter(_is_shown, path.iterdir()), reverse=True)
            except OSError as error:
                yield unreadable(error).at(str(path))


def _is_shown(path: Path) -> bool:
    return not path.name.startswith(".") and not is_backup(path)
