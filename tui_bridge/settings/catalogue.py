"""Finding and reading the TOML files of languages and themes, shipped and the user's own."""

from pathlib import Path
from typing import Any, Literal

from tui_bridge.support.errors import MalformedError
from tui_bridge.support.folders import config_folder, shipped_folder
from tui_bridge.support.store.versioned import read_toml

Kind = Literal["lng", "themes"]


def own_folder(kind: Kind) -> Path:
    return config_folder() / kind


def names_in(kind: Kind) -> list[str]:
    return sorted({path.stem.lower() for path in _files(kind)})


def files_of(kind: Kind, name: str) -> list[Path]:
    """The shipped file of that name and then the user's, which amends it."""
    return [path for path in _files(kind) if path.stem.lower() == name.lower()]


def read_table(path: Path) -> dict[str, Any]:
    """As `read_toml`, with every fault a `MalformedError`."""
    try:
        return read_toml(path)
    except OSError as error:
        raise MalformedError("settings.unreadable", path=str(path), cause=error.strerror) from error


def flattened(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """The values of nested tables under dotted keys."""
    flat = {}
    for key, value in table.items():
        if isinstance(value, dict):
            flat.update(flattened(value, f"{prefix}{key}."))
        else:
            flat[prefix + key] = value
    return flat


def _files(kind: Kind) -> list[Path]:
    return [*_listed(shipped_folder(kind)), *_listed(own_folder(kind))]


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob("*.toml"))
    except OSError:
        return []
