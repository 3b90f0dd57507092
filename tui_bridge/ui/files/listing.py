"""What a folder holds, as the file picker lists it."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from tui_bridge.formats import EXTENSIONS
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.files.paths import is_folder


class Item(NamedTuple):
    path: Path
    is_folder: bool

    @property
    def is_likely(self) -> bool:
        """Whether its name promises problems. Any file may hold some."""
        return self.is_folder or self.path.suffix.lower() in EXTENSIONS


def folder_items(folder: Path) -> list[Item]:
    """Folders, then likely files, then the rest; `board2` comes before `board10`."""
    try:
        items = [Item(path, is_folder(path)) for path in folder.iterdir()]
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise BridgeError("picker.cannot_list", cause=cause) from error
    return sorted(items, key=lambda item: (not item.is_folder, not item.is_likely, _order(item)))


def matching(items: list[Item], typed: str) -> list[Item]:
    """Names that hold `typed`, those that start with it first. Only a dot brings hidden files."""
    typed = typed.casefold()
    named = [(item.path.name.casefold(), item) for item in items]
    shown = [
        (name, item)
        for name, item in named
        if typed in name and (not name.startswith(".") or (typed and name.startswith(typed)))
    ]
    shown.sort(key=lambda pair: (pair[0] != typed, not pair[0].startswith(typed)))
    return [item for _, item in shown]


def _order(item: Item) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), item.path.name.casefold())
