"""Stand-ins for the signs that a terminal lacks, each one cell for one."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from tui_bridge.ui.terminal.abilities import Abilities

_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_ON_CONSOLE = {
    **{"╭": "┌", "╮": "┐", "╰": "└", "╯": "┘", "━": "─", "┃": "│", "▶": "►", "◀": "◄", "†": "+"},
    **dict.fromkeys("▋▊▉▅▆▇", "█"),
    **dict.fromkeys("▏▎▍▁▂▃", " "),
}
_CONSOLE_HAS = "♠♥♦♣─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▌▐▀▄░▒▓·•←→↑↓►◄▲▼±≈≤≥«»°"
_IN_ASCII = {
    sign: stand_in
    for signs, stand_in in {
        "─━═—–−": "-",
        "│┃║▌▐▏▎▍": "|",
        "█▉▊▋▇▆▅▄▀▓■": "#",
        "▒░": ":",
        "▁▂▃": "_",
        "·•…": ".",
        "→▶►▸›≥": ">",
        "←◀◄‹≤": "<",
        "↑▲": "^",
        "↓▼▾": "v",
        "“”«»„": '"',
        "‘’": "'",
        "×✗": "x",
        "✓±†": "+",
        "≈": "~",
        "★●": "*",
        "○": "o",
    }.items()
    for sign in signs
}


class Glyphs(LineFilter):
    def __init__(self, abilities: Abilities, suit_letters: bool) -> None:
        super().__init__()
        self._abilities = abilities
        self._suit_letters = suit_letters or not abilities.is_unicode

    @property
    def is_needed(self) -> bool:
        return self._suit_letters or self._abilities.is_console

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self.shown(text), style, control) for text, style, control in segments]

    def shown(self, text: str) -> str:
        if self._suit_letters:
            text = text.translate(_LETTERS)
        if text.isascii():
            return text
        if not self._abilities.is_unicode:
            return "".join(map(_in_ascii, text))
        return "".join(map(_on_console, text)) if self._abilities.is_console else text


@lru_cache(maxsize=1024)
def _in_ascii(sign: str) -> str:
    """Letters of other alphabets stay: the user chose that language, or that file."""
    bare = unicodedata.normalize("NFKD", sign)[0]
    if sign in _IN_ASCII or (bare.isascii() and cell_len(sign) == 1):
        return _IN_ASCII.get(sign, bare)
    if sign.isalpha():
        return sign
    return "+" if "─" <= sign <= "╿" else "?" * cell_len(sign)


def _on_console(sign: str) -> str:
    if sign.isalpha() or sign in _CONSOLE_HAS:
        return sign
    return _ON_CONSOLE.get(sign) or _in_ascii(sign)
