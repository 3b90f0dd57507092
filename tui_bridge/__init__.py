"""A card-play studio for bridge and preferans. `__all__` is the public API: see docs/python.md."""

import sys

from tui_bridge.support.moved import MovedModules
from tui_bridge.support.version import VERSION

TYPE_CHECKING = False  # Loading `typing` here would come before the command can handle ctrl+c.
if TYPE_CHECKING:
    from typing import Any

    from tui_bridge.api import (
        BRIDGE,
        PREFERANS,
        BridgeError,
        Card,
        Contract,
        Deal,
        Hand,
        Position,
        Problem,
        Seat,
        Solver,
        Stop,
        Stopped,
        Strain,
        Suit,
        TrickTable,
        describe,
        explain,
        load,
        paths,
        save,
        trick_table,
    )

__version__ = VERSION

sys.meta_path.append(MovedModules())

__all__ = [
    "BRIDGE",
    "PREFERANS",
    "BridgeError",
    "Card",
    "Contract",
    "Deal",
    "Hand",
    "Position",
    "Problem",
    "Seat",
    "Solver",
    "Stop",
    "Stopped",
    "Strain",
    "Suit",
    "TrickTable",
    "describe",
    "explain",
    "load",
    "paths",
    "save",
    "trick_table",
]


def __getattr__(name: str) -> "Any":
    # Loaded on first use, as every start of the app and of a command passes through here.
    if name in __all__:
        from importlib import import_module

        return getattr(import_module("tui_bridge.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
