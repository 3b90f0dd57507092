"""All that is made from the preferences: language, theme, look and keys."""

from dataclasses import dataclass

from textual.theme import Theme

from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import Message
from tui_bridge.ui.appearance.painter import Look
from tui_bridge.ui.appearance.theming import textual_theme, theme_for
from tui_bridge.ui.input.registry import KeyMap
from tui_bridge.ui.terminal.abilities import Abilities
from tui_bridge.ui.terminal.glyphs import Glyphs


@dataclass(frozen=True)
class Outfit:
    preferences: Preferences
    tr: Language
    theme: Theme
    look: Look
    glyphs: Glyphs
    keymap: KeyMap

    @staticmethod
    def of(
        preferences: Preferences,
        abilities: Abilities,
        faults: list[Message],
        old: "Outfit | None" = None,
    ) -> "Outfit":
        """Parts of the old outfit stay the same objects unless their preferences changed."""

        def kept(*names: str) -> "Outfit | None":
            same = old and all(
                getattr(old.preferences, n) == getattr(preferences, n) for n in names
            )
            return old if same else None

        if same := kept("language"):
            tr = same.tr
        else:
            tr = Language(preferences.language)
            faults += tr.faults
        if same := kept("language", "theme", "suit_order", "card_order"):
            theme, look = same.theme, same.look
        else:
            colours = theme_for(preferences.theme, abilities, faults)
            theme, look = textual_theme(colours), Look(colours.colours, preferences, tr)
        if same := kept("keys"):
            keymap = same.keymap
        else:
            keymap = KeyMap(preferences.keys)
            faults += keymap.faults
        same = kept("suit_marks")
        glyphs = same.glyphs if same else Glyphs(abilities, preferences.suit_marks == "letters")
        return Outfit(preferences, tr, theme, look, glyphs, keymap)
