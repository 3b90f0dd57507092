"""The settings screen. Every change shows at once."""

from collections.abc import Iterable
from itertools import permutations
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from tui_bridge.compute.threads import core_count
from tui_bridge.game import Hand, Suit
from tui_bridge.game.scoring.house_rules import RULE_CHOICES
from tui_bridge.settings.language import AUTOMATIC, Language, language_names
from tui_bridge.settings.preferences import CHOICES, preferences_path
from tui_bridge.settings.themes import theme_names
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.widgets.fields import Field, Form, plain

_ORDER = (
    *("language", "theme", "card_style", "suit_marks", "suit_order", "card_order"),
    *("game", "scoring", "reading"),
    *("values", "autoplay", "mistakes", "paper", "threads", "memory_mb", "last_list"),
    *RULE_CHOICES,
)
_MEMORY_SIZES = (16, 32, 64, 128, 256, 512, 1024, 2048)
_SAMPLE = Hand.parse("AQ4.KT72.J93.865")


class SettingsScreen(FullScreen[None]):
    TITLE_KEY = "settings.title"
    KEY_GROUP = "settings"

    def __init__(self) -> None:
        super().__init__()
        self._languages = {name: Language(name).title for name in language_names()}
        self._last_list = self.preferences.last_list
        self._form, self._preview = Form(self._fields()), Static(id="preview", classes="padded")

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._form, self._preview, classes="columns")

    def on_mount(self) -> None:
        self.settings_changed()

    def on_form_changed(self, event: Form.Changed) -> None:
        self.studio.set_preferences(**{event.name: self._form.value_of(event.name)})

    def settings_changed(self) -> None:
        self._form.reword(self._fields())
        rows = [Text(" "), *self.painter.hand(_SAMPLE), Text(" ")]
        rows += [
            plain("10*", self.painter.style("best")) + plain(" 9 8", self.painter.style("muted"))
        ]
        rows += [
            Text(" ").join(plain("■", self.painter.style(s)) for s in ("good", "warning", "bad"))
        ]
        rows += [Text().join(plain(f" {n} ", self.painter.heat(n / 4)) for n in range(5))]
        self._preview.update(Text("\n").join(rows))
        place = self.tr("settings.file", path=str(preferences_path()))
        self.set_status(plain(place, self.painter.style("muted")))

    def _fields(self) -> list[Field]:
        fields = []
        for name in _ORDER:
            value, choices = getattr(self.preferences, name), self._choices(name)
            if choices and value not in choices:  # Typed into the file.
                choices[value] = str(value)
            fields.append(Field(name, self.tr(f"settings.name.{name}"), value, choices))
        return fields

    def _choices(self, name: str) -> dict[Any, str] | None:
        tr = self.tr
        if name in CHOICES:
            return {value: tr(f"settings.choice.{name}.{value}") for value in CHOICES[name]}
        match name:
            case "language":
                return {AUTOMATIC: tr("settings.choice.auto_language")} | self._languages
            case "theme":
                return {theme: self._theme_title(theme) for theme in theme_names()}
            case "suit_order":
                return {_letters(o): " ".join(s.symbol for s in o) for o in permutations(Suit)}
            case "threads":
                counts = {count: str(count) for count in range(1, core_count() + 1)}
                return {0: tr("settings.choice.every_core")} | counts
            case "memory_mb":
                return {size: tr("settings.choice.megabytes", size=size) for size in _MEMORY_SIZES}
            case "last_list":
                last = {self._last_list: tr("settings.choice.last_list")}
                return last | {(): tr("settings.choice.samples")}
        return None

    def _theme_title(self, theme: str) -> str:
        key = f"settings.theme.{theme}"
        return self.tr(key) if self.tr.has(key) else theme


def _letters(suits: Iterable[Suit]) -> str:
    return "".join(map(str, suits))
