"""The strings of one language, with English behind whatever it lacks."""

import locale
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from string import Formatter
from typing import Any

from tui_bridge.settings.catalogue import names_in
from tui_bridge.settings.strings import strings_of
from tui_bridge.settings.words import Words
from tui_bridge.support.errors import Message
from tui_bridge.support.text import printable

ENGLISH = "english"
AUTOMATIC = "auto"
_CODES = {"en": ENGLISH, "ru": "russian", "it": "italian", "fr": "french", "de": "german"}
_CODES |= {"es": "spanish", "pl": "polish", "uk": "ukrainian", "nl": "dutch", "cs": "czech"}


class Language:
    """Call it with a dotted key and values. A table of plural forms is chosen by `count`.

    Given a `game`, it prefers that game's own word, which stands under `in_<game>` if there is one.
    """

    def __init__(self, name: str = ENGLISH, suit_order: str = "SHDC") -> None:
        self.suit_order = suit_order
        """With `ranks`, it is what `Notation.of` asks of a translator."""
        self.name = locale_language() if name.lower() == AUTOMATIC else name.lower()
        self.faults: list[Message] = []
        self._own = strings_of(self.name, self.faults)
        if not (self._own or self.faults):
            self.faults.append(Message("settings.no_language", {"name": name}))
        self._english = self._own if self.name == ENGLISH else None
        self._words = Words(self)
        known_code = next((code for code, known in _CODES.items() if known == self.name), "en")
        self.code = self._own.get("language.code", known_code)

    @property
    def title(self) -> str:
        """What the language calls itself."""
        return self._own.get("language.name", self.name.capitalize())

    @cached_property
    def marks(self) -> tuple[str, ...]:
        """The seats from North on, as they stand beside cards and numbers."""
        return tuple(self(f"seat.mark.{seat}") for seat in "NESW")

    @cached_property
    def ranks(self) -> tuple[str, ...]:
        """From the two to the ace."""
        return (*"23456789", *(self(f"rank.{letter}") for letter in "TJQKA"))

    @cached_property
    def mark_width(self) -> int:
        return max(map(len, self.marks))

    def __call__(self, key: str, /, **values: Any) -> str:
        if "game" in values and f"in_{values['game']}.{key}" in self._own:
            key = f"in_{values['game']}.{key}"
        fields = {name: self._field(value) for name, value in values.items()}
        text = _filled(_template(self._own, key, self.code, values), fields)
        if text is None:
            text = _filled(_template(self._fallback(), key, "en", values), fields)
        return str(Message(key, values)) if text is None else text

    def has(self, key: str) -> bool:
        keys = (key, f"{key}.other")
        return any(k in self._own for k in keys) or any(k in self._fallback() for k in keys)

    def tell(self, message: Message) -> str:
        text = self(message.key, **message.values)
        return printable(f"{message.place}: {text}" if message.place else text)

    def word(self, value: Any, form: str = "") -> str:
        """A seat, suit, strain, card, contract, vulnerability or game, as a sentence shows it."""
        return format(self._field(value), form)

    def _field(self, value: Any) -> Any:
        if isinstance(value, Message):
            return self.tell(value)
        if isinstance(value, list):
            return " ".join(map(self.word, value))
        spell = self._words.speller(value)
        return _Term(spell, value) if spell else value

    def _fallback(self) -> Mapping[str, str]:
        if self._english is None:
            self._english = strings_of(ENGLISH)
        return self._english


@dataclass(frozen=True)
class _Term:
    """A value of the game, whose format spec names a form of its word."""

    spell: Callable[[Any, str], str]
    value: Any

    def __format__(self, form: str) -> str:
        return self.spell(self.value, form)


def language_names() -> list[str]:
    return names_in("lng")


def locale_language() -> str:
    """The first language of the locale that there is a file for."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    current = next(filter(None, variables), None) or _system_locale()
    known = language_names()
    for wanted in [*os.environ.get("LANGUAGE", "").split(":"), current]:
        code = re.split(r"[_.@-]", wanted)[0].lower()
        for name in (_CODES.get(code), code):
            if name in known:
                return name
    return ENGLISH


@lru_cache(maxsize=4096)
def fields_in(template: str) -> frozenset[str]:
    """The names in braces. Raises `ValueError` for unpaired braces."""
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name is not None)


def _system_locale() -> str:
    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _template(
    strings: Mapping[str, str], key: str, code: str, values: dict[str, Any]
) -> str | None:
    if key in strings:
        return strings[key]
    count = values.get("count")
    if f"{key}.{count}" in strings:  # A number that is said as a word.
        return strings[f"{key}.{count}"]
    form = _plural_rule(code)(count) if isinstance(count, int | float) else "other"
    return strings.get(f"{key}.{form}", strings.get(f"{key}.other"))


@lru_cache(maxsize=16)
def _plural_rule(code: str) -> Callable[[float], str]:
    """A language that Babel does not know counts as English does."""
    from babel import Locale, localedata

    code = re.split(r"\W|_", code)[0].lower()
    return Locale(code if localedata.exists(code) else "en").plural_form


def _filled(template: str | None, fields: dict[str, Any]) -> str | None:
    """None for a template that is missing or malformed. Fields are plain names, never paths."""
    try:
        if template is None or not fields_in(template) <= fields.keys():
            return None
        return template.format_map(fields)
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
