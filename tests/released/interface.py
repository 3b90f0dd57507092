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
    return {
        f"{module.__name__}.{name}": _parameters(getattr(module, name))
        for module in map(import_module, MODULES)
        for name in module.__all__
    }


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


def _parameters(value):
    is_ours = inspect.isfunction(value) or (
        inspect.isclass(value) and "__init__" in vars(value) and not issubclass(value, Enum)
    )
    return " ".join(inspect.signature(value).parameters) if is_ours else ""


if __name__ == "__main__":
    RECORD.write_text(json.dumps({"names": names(), "commands": commands()}, indent=1) + "\n")
