"""Keys as the footer, help and the palette show them."""

from collections.abc import Sequence

from tui_bridge.settings.language import Language

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_MOST_LISTED = 4


def key_name(key: str, tr: Language) -> str:
    if key in ("space", "enter", "escape"):
        return tr(f"app.key.{key}")
    return _ARROWS.get(key, key)


def short_key_name(key: str, tr: Language) -> str:
    return key_name(key, tr).replace("ctrl+", "^")


def key_list(keys: Sequence[str], tr: Language) -> str:
    """Of the ranks, which are many, only the ends."""
    names = [key_name(key, tr) for key in keys]
    return " ".join(names if len(names) <= _MOST_LISTED else [*names[:6], "…", names[-2]])
