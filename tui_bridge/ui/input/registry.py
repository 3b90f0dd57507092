"""The one registry of actions, behind keys, footer, palette, help and docs/keys.md."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from types import ModuleType
from typing import Any

from tui_bridge.settings.keymap import parse_keys
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.input.action import Action

FEATURES = (
    "screens",
    "files",
    "editors",
    "study",
    "analysis",
    "results",
    "advice",
    "dealing",
    "movements",
    "evening",
    "sheet",
)
"""The folders of `ui` that have an `actions.py`, in the order that help lists them."""
EVERYWHERE = "app"
MAIN = "main"
"""The scope of the actions that have a `run`."""


@cache
def _modules() -> list[ModuleType]:
    return [importlib.import_module(f"tui_bridge.ui.{name}.actions") for name in FEATURES]


def all_actions() -> list[Action]:
    return [action for module in _modules() for action in module.ACTIONS]


def scope_of(action: Action) -> str:
    is_main = action.run and not action.is_local and action.group != EVERYWHERE
    return MAIN if is_main else action.group


def resolve(reference: str) -> Callable[..., Any]:
    """The function that `module:function` names."""
    function: Callable[..., Any] = pkgutil.resolve_name(reference)
    return function


class KeyMap:
    """Every action's keys: the defaults, and over them those of the user's that can be had."""

    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        self.faults: list[Message] = []
        self.actions = {action.id: action for action in all_actions()}
        self._scopes: dict[str, list[Action]] = {}
        for action in self.actions.values():
            self._scopes.setdefault(scope_of(action), []).append(action)
        self._keys = {action.id: parse_keys(action.keys) for action in self.actions.values()}
        self._remap(dict(self._parsed(chosen or {})))

    def keys(self, action: Action) -> tuple[str, ...]:
        return self._keys[action.id]

    def in_scope(self, scope: str) -> list[Action]:
        return self._scopes.get(scope, [])

    def rival(self, action: Action) -> tuple[str, Action] | None:
        """A key of this action that another has in the same place, and that other."""
        scope = scope_of(action)
        near = [*self.in_scope(scope), *self.in_scope(EVERYWHERE)]
        for other in self.actions.values() if scope == EVERYWHERE else near:
            for key in self.keys(action):
                if other is not action and key in self.keys(other):
                    return key, other
        return None

    def _parsed(self, chosen: Mapping[str, str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, keys in chosen.items():
            try:
                if name not in self.actions or not self.actions[name].remappable:
                    raise BridgeError("settings.no_action", action=name)
                yield name, parse_keys(keys)
            except BridgeError as error:
                self.faults.append(error.message)

    def _remap(self, wanted: dict[str, tuple[str, ...]]) -> None:
        """All at once, so that two actions can swap keys; then each clash is taken back."""
        defaults = dict(self._keys)
        self._keys |= wanted
        while clash := next(((n, r) for n in wanted if (r := self.rival(self.actions[n]))), None):
            name, (key, other) = clash
            values = {"key": key, "action": name, "other": other.id}
            self.faults.append(Message("settings.key_taken", values))
            self._keys[name] = defaults[name]
            del wanted[name]
