"""Key names: checking the user's, and reading a Russian keyboard layout."""

import re
import unicodedata

from tui_bridge.support.errors import MalformedError

_RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбюё"
_LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"
_SAME_KEY = dict(zip(_RUSSIAN + _RUSSIAN.upper(), _LATIN + _LATIN.upper(), strict=True))
# What the Russian layout types on the key of / and ?.
_SAME_PUNCTUATION = {".": "/", ",": "?"}
_NAMED = re.compile(
    r"space|enter|escape|tab|backspace|delete|insert|home|end|pageup|pagedown"
    r"|up|down|left|right|f[1-9]|f1[0-9]|f2[0-4]"
)
_SPELLED_OUT = {"comma": ",", "plus": "+", "minus": "-", "slash": "/", "esc": "escape"}
# Terminals send these as backspace, tab or enter, and tmux takes ctrl+b.
_LOST = ("ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m", "ctrl+enter", "ctrl+b")


def latin(text: str) -> str:
    """What the same keys type in an English layout."""
    return "".join(_SAME_KEY.get(letter, letter) for letter in text)


def readings(key: str) -> list[str]:
    """What a pressed key may stand for, the likeliest first: caps lock and layout may be wrong."""
    modifiers, plus, last = key.rpartition("+") if len(key) > 1 else ("", "", key)
    same = modifiers + plus + _SAME_PUNCTUATION.get(last, _SAME_KEY.get(last, last))
    return list(dict.fromkeys((key, same, same.lower())))


def parse_keys(text: str) -> tuple[str, ...]:
    """`n`, `L` or `ctrl+s,f5`; an empty text is no key. Raises `MalformedError`."""
    names = [text] if text == "," else [name.strip() for name in text.split(",")]
    return tuple(dict.fromkeys(_parse_key(name) for name in names if name))


def _parse_key(name: str) -> str:
    if len(name) == 1 and name.isprintable():
        return name
    *modifiers, last = name.lower().split("+")
    last = _SPELLED_OUT.get(last) or (last if _NAMED.fullmatch(last) else _character(last))
    if not last or not set(modifiers) <= {"ctrl", "shift", "alt"}:
        raise MalformedError("settings.bad_key", key=name)
    if modifiers == ["shift"] and len(last) == 1:
        return last.upper()
    key = "+".join([*sorted(modifiers), last])
    if key in _LOST:
        raise MalformedError("settings.lost_key", key=name)
    return key


def _character(name: str) -> str:
    """A character, given as itself or by its Unicode name, such as `question_mark`."""
    try:
        return name if len(name) == 1 else unicodedata.lookup(name.replace("_", " "))
    except KeyError:
        return ""
