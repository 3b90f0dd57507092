"""A theme of `themes/` as this terminal can show it, and as Textual wants it."""

from collections.abc import Mapping

from textual.theme import Theme as TextualTheme

from tui_bridge.settings.themes import MONOCHROME, Theme, load_theme
from tui_bridge.support.errors import Message
from tui_bridge.ui.terminal.abilities import Abilities

_SHARED = ("spades", "hearts", "diamonds", "clubs", "good", "bad", "best", "muted", "line", "table")
_ALIASES = {
    "border": "accent",
    "border-blurred": "line",
    "ansi-background": "background",
    "ansi-foreground": "foreground",
    "text-muted": "muted",
    "text-disabled": "muted",
    "field": "surface",
    "block-cursor-background": "cursor",
    "block-cursor-foreground": "foreground",
    "block-cursor-blurred-background": "surface",
    "block-cursor-blurred-foreground": "foreground",
    "input-selection-background": "cursor",
    "input-selection-foreground": "foreground",
    "scrollbar": "line",
    "scrollbar-hover": "accent",
    "scrollbar-active": "accent",
    "scrollbar-background": "surface",
    "scrollbar-background-hover": "surface",
    "scrollbar-background-active": "surface",
    "scrollbar-corner-color": "background",
}


def theme_for(name: str, abilities: Abilities, faults: list[Message]) -> Theme:
    """The theme with the colours to use in `colours`."""
    theme = load_theme(name if abilities.colours else MONOCHROME, faults)
    return theme if abilities.colours > 16 else Theme(theme.name, theme.dark, theme.sixteen)


def textual_theme(theme: Theme) -> TextualTheme:
    css = {name: _css(colour) for name, colour in theme.colours.items()}
    return TextualTheme(
        name=f"own-{abs(hash((theme.dark, *css.items())))}",
        dark=theme.dark,
        ansi=any(colour.startswith("ansi") for colour in css.values()),
        primary=css["accent"],
        secondary=css["muted"],
        accent=css["accent"],
        warning=css["warning"],
        error=css["bad"],
        success=css["good"],
        foreground=css["foreground"],
        background=css["background"],
        surface=css["surface"],
        panel=css["panel"],
        variables=_variables(css),
    )


def _variables(css: Mapping[str, str]) -> dict[str, str]:
    """Where a colour cannot set a thing apart, a text style does."""
    is_flat = css["surface"] == css["background"]
    marked = "bold reverse" if css["cursor"] == "ansi_default" else "bold"
    variables = {name: css[name] for name in _SHARED}
    variables |= {alias: css[name] for alias, name in _ALIASES.items()}
    if "reverse" in marked:
        variables["block-cursor-background"] = css["background"]
        variables["input-selection-background"] = css["background"]
    return variables | {
        "block-cursor-text-style": marked,
        "block-cursor-blurred-text-style": "bold underline" if is_flat else "none",
        "field-style": "underline" if is_flat else "none",
        "muted-style": "dim" if css["muted"] == css["foreground"] else "none",
    }


def _css(colour: str) -> str:
    return colour if colour.startswith("#") else f"ansi_{colour}"
