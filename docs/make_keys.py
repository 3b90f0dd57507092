"""Writes docs/keys.md from the registry of actions: `python -m docs.make_keys`."""

from pathlib import Path

from tui_bridge.settings.language import Language
from tui_bridge.ui.input.action import by_heading
from tui_bridge.ui.input.registry import KeyMap

PAGE = Path(__file__).with_name("keys.md")
INTRODUCTION = """\
# Keys

`?` lists the keys of the pane or screen that you are in, and `ctrl+p` finds any action by name,
also one that has no key. Letters work in a Russian keyboard layout too. To change a key, see
[Preferences](preferences.md#keys); an action marked *fixed* keeps its own.

`python -m docs.make_keys` writes this page.
"""


def page() -> str:
    tr, keymap = Language(), KeyMap()
    lines = [INTRODUCTION]
    for heading, actions in by_heading(keymap.actions.values(), tr).items():
        lines += [f"## {heading}", "", "| key | does | action |", "|---|---|---|"]
        for action in actions:
            keys = " ".join(f"`{key}`" for key in keymap.keys(action)).replace("|", r"\|")
            name = f"`{action.id}`" if action.remappable else "*fixed*"
            lines.append(f"| {keys} | {action.title(tr)} | {name} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
