"""The names and commands that others may rely on, as plain data.

At a release, `python -m tests.released.interface` writes `interface.json` again.
"""

import inspect
import json
from enum import Enum
from importlib import import_module
from pathlib import Path

import click

from tui_bridge.cli.group import COMMANDS, root

RECORD = Path(__file__).with_name("interface.json")
_PARTS = "cli dealing dealing.matching formats game game.scoring publish solver ui.base ui.dialogs"
MODULES = ["tui_bridge", *(f"tui_bridge.{part}" for part in _PARTS.split())]


def names():
    """Each name in an `__all__`, with its parameters."""
    return {name: _parameters(value) for name, value in _exported().items()}


def members():
    """Each public method, property and constant of those names, with its parameters.

    The screen's classes need only stay importable.
    """
    found = {}
    for name, value in _exported().items():
        kind = value if inspect.isclass(value) else type(value)
        ours = (base for base in kind.__mro__ if base.__module__.startswith("tui_bridge."))
        public = {member for base in ours for member in vars(base) if member[0] != "_"}
        if not name.startswith("tui_bridge.ui."):
            for member in sorted(public):
                found[f"{name}.{member}"] = _parameters(getattr(kind, member))
    return found


def commands():
    """Each command, with its flags."""
    found = {}
    for name in COMMANDS:
        command = root.get_command(click.Context(root), name)
        for inner, leaf in getattr(command, "commands", {"": command}).items():
            options = (option for option in leaf.params if isinstance(option, click.Option))
            flags = (flag for option in options for flag in (*option.opts, *option.secondary_opts))
            found[f"{name} {inner}".strip()] = " ".join(flags)
    return found


def _exported():
    modules = map(import_module, MODULES)
    return {f"{m.__name__}.{name}": getattr(m, name) for m in modules for name in m.__all__}


def _parameters(value):
    """Their names in order; `?` marks one that a caller may leave out."""
    is_class = inspect.isclass(value) and "__init__" in vars(value) and not issubclass(value, Enum)
    if not (is_class or inspect.isfunction(value) or inspect.ismethod(value)):
        return ""
    return " ".join(
        p.name + "?" * (p.default is not p.empty or p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD))
        for p in inspect.signature(value).parameters.values()
    )


if __name__ == "__main__":
    record = {"names": names(), "members": members(), "commands": commands()}
    RECORD.write_text(json.dumps(record, indent=1) + "\n")
