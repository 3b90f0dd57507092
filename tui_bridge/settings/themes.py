"""Themes: named colours, in full and for terminals with sixteen."""

import re
from dataclasses import dataclass, field
from typing import Any

from tui_bridge.settings.catalogue import files_of, names_in, read_table
from tui_bridge.support.errors import BridgeError, Message

DEFAULT = "dark"
MONOCHROME = "monochrome"
_COLOUR = re.compile(
    r"#[0-9a-f]{6}|default|(bright_)?(black|red|green|yellow|blue|magenta|cyan|white)"
)


@dataclass(frozen=True)
class Theme:
    name: str
    dark: bool = True
    colours: dict[str, str] = field(default_factory=dict)
    sixteen: dict[str, str] = field(default_factory=dict)


def theme_names() -> list[str]:
    return names_in("themes")


def load_theme(name: str, faults: list[Message] | None = None) -> Theme:
    """A theme over the one that it names as its `base`, which supplies what is missing or wrong."""
    return _load(name, [] if faults is None else faults, ())


def _load(name: str, faults: list[Message], above: tuple[str, ...]) -> Theme:
    tables = _tables(name, faults)
    base = next((str(table["base"]) for table in reversed(tables) if "base" in table), DEFAULT)
    if base in (name, *above):
        base = DEFAULT
    theme = Theme(name) if name == DEFAULT else _load(base, faults, (name, *above))
    for table in tables:
        theme = Theme(
            name,
            bool(table.get("dark", theme.dark)),
            theme.colours | _colours(name, table.get("colours"), faults),
            theme.sixteen | _colours(name, table.get("sixteen"), faults),
        )
    return theme


def _tables(name: str, faults: list[Message]) -> list[dict[str, Any]]:
    paths, tables = files_of("themes", name), []
    if not paths:
        faults.append(Message("settings.no_theme", {"name": name}))
    for path in paths:
        try:
            tables.append(read_table(path))
        except BridgeError as error:
            faults.append(error.message)
    return tables


def _colours(theme: str, table: object, faults: list[Message]) -> dict[str, str]:
    colours = {}
    for name, value in table.items() if isinstance(table, dict) else ():
        if _COLOUR.fullmatch(colour := str(value).lower()):
            colours[name] = colour
        else:
            faults.append(Message("settings.bad_colour", {"theme": theme, "name": name}))
    return colours
