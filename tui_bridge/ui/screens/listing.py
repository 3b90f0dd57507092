"""Actions as rows of help, of the palette and of the key editor."""

from collections.abc import Iterable

from rich.text import Text

from tui_bridge.ui.action import Action
from tui_bridge.ui.app import BridgeApp
from tui_bridge.ui.key_names import key_list


def by_heading(app: BridgeApp, actions: Iterable[Action]) -> dict[str, list[Action]]:
    groups: dict[str, list[Action]] = {}
    for action in actions:
        groups.setdefault(action.group_title(app.tr), []).append(action)
    return groups


def keys_of(app: BridgeApp, action: Action) -> str:
    return key_list(app.keymap.keys(action), app.tr)


def row(app: BridgeApp, action: Action, width: int) -> Text:
    """The title, and the keys at the right edge."""
    title, keys = app.look.prose(action.title(app.tr)), keys_of(app, action)
    gap = " " * max(1, width - title.cell_len - len(keys))
    return Text.assemble(title, gap, (keys, app.look.style("accent")))
