"""What keeps pickles of released classes loading: modules have moved, and fields were added."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "tui_bridge.analysis.advice.kernels": "tui_bridge.play.planning.kernels",
    "tui_bridge.analysis.trick_table": "tui_bridge.analysis.tables.trick_table",
    "tui_bridge.dealing.recipe": "tui_bridge.dealing.language.recipe",
    "tui_bridge.dealing.terms": "tui_bridge.dealing.language.terms",
}


def restore_fields(instance: object, state: list[object]) -> None:
    """`__setstate__` for a frozen dataclass with slots, whose last fields an old pickle lacks."""
    from dataclasses import fields  # This module loads before a command can handle ctrl+c.

    for place, field in enumerate(fields(instance)):  # type: ignore[arg-type]
        value = state[place] if place < len(state) else field.default
        object.__setattr__(instance, field.name, value)


class MovedModules:
    """A finder and loader for `sys.meta_path`. An old name gives the very module of the new."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])
