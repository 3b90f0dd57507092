"""What the terminal can show, as far as the environment tells."""

import os
import sys
from dataclasses import dataclass

from rich.console import Console

_COLOURS = {None: 0, "standard": 16, "windows": 16, "256": 256, "truecolor": 1 << 24}


@dataclass(frozen=True)
class Abilities:
    colours: int = 1 << 24
    is_unicode: bool = True
    is_console: bool = False
    """The Linux console, with its 256 glyphs and few escape sequences."""

    @staticmethod
    def detect() -> "Abilities":
        colours = _COLOURS[Console(force_terminal=True).color_system]
        term = os.environ.get("TERM", "")
        return Abilities(
            colours=0 if os.environ.get("NO_COLOR") or term.startswith("vt") else colours,
            is_unicode=_is_unicode(),
            is_console=term.startswith(("linux", "vt")),
        )


def _is_unicode() -> bool:
    """With no locale named at all, as over many an ssh link, a terminal of today is assumed."""
    names = {name: os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")}
    if sys.flags.utf8_mode and not os.environ.get("PYTHONUTF8"):
        # Python itself sets LC_CTYPE when it finds the C locale.
        del names["LC_CTYPE"]
    name = next(filter(None, names.values()), "").upper().replace("-", "")
    return not name or "UTF8" in name or sys.platform == "win32"
