"""All that is made from the preferences: language, theme, painter and keys."""

from dataclasses import dataclass

from textual.theme import Theme

from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import Message
from tui_bridge.ui.appearance.painter import Painter
from tui_bridge.ui.appearance.theming import textual_theme, theme_for
from tui_bridge.ui.input.registry import KeyMap
from tui_bridge.ui.terminal.abilities import Abilities
from tui_bridge.ui.terminal.glyphs import Glyphs


@dataclass(frozen=True)
class AppliedSettings:
    preferences: Preferences
    tr: Language
    theme: Theme
    painter: Painter
    glyphs: Glyphs
    keymap: KeyMap

    @staticmethod
    def of(
        preferences: Preferences,
        abilities: Abilities,
        faults: list[Message],
        old: "AppliedSettings | None" = None,
    ) -> "AppliedSettings":
        """What was made before stays the same object unless its preferences changed."""

        def kept(*names: str) -> "AppliedSettings | None":
            same = old and all(
                getattr(old.preferences, n) == getattr(preferences, n) for n in names
            )
            return old if same else None

        if same := kept("language", "suit_order"):
            tr = same.tr
        else:
            tr = Language(preferences.language, preferences.suit_order)
            faults += tr.faults
        if same := kept("language", "theme", "suit_order", "card_order"):
            theme, painter = same.theme, same.painter
        else:
            colours = theme_for(preferences.theme, abilities, faults)
            theme, painter = textual_theme(colours), Painter(colours.colours, preferences, tr)
        if same := kept("keys"):
            keymap = same.keymap
        else:
            keymap = KeyMap(preferences.keys)
            faults += keymap.faults
        same = kept("suit_marks")
        glyphs = same.glyphs if same else Glyphs(abilities, preferences.suit_marks == "letters")
        return AppliedSettings(preferences, tr, theme, painter, glyphs, keymap)
