"""The reduced output must leave a terminal looking as the full output would."""

import random
import re

from rich.console import Console
from rich.style import Style
from rich.text import Text

from tui_bridge.ui.terminal.shadow import Shadow

STYLES = ["none", "bold", "dim red", "reverse", "underline on blue", "bold #102030 on #aabbcc"]
STYLES += ["color(200) on color(17)", "bright_white on bright_black", "default on default"]


def show(screen, output):
    """A plain terminal, with Rich reading the colours."""
    row = column = 0
    codes, console = "", Console()
    for match in re.finditer(r"\x1b\[([\d;]*)([HCm])|.", output, re.DOTALL):
        if match[2] == "H":
            row, column = map(int, match[1].split(";"))
        elif match[2] == "C":
            column += int(match[1])
        elif match[2] == "m":
            codes = match[0] if match[1][:2] in ("", "0", "0;") else codes + match[0]
        elif match[0] == "\n":
            row, column = row + 1, 1
        else:
            style = Text.from_ansi(codes + "x").get_style_at_offset(console, 0)
            is_blank = match[0] == " " and not (style.reverse or style.underline)
            screen[row, column] = match[0], style.bgcolor if is_blank else style
            column += 1


def frame(chance):
    words = ("".join(chance.choices("ab ♠я", k=chance.randint(1, 4))) for _ in range(6))
    pieces = (Style.parse(chance.choice(STYLES)).render(word) for word in words)
    moves = [f"\x1b[{chance.randint(1, 3)};{chance.randint(1, 6)}H", "\n", "", ""]
    return moves[0] + "".join(piece + chance.choice(moves) for piece in pieces) + "\x1b[1;1H"


def test_the_terminal_ends_up_the_same():
    chance, shadow, full, reduced = random.Random(1), Shadow(), {}, {}
    for _ in range(150):
        output = frame(chance)
        show(full, output)
        show(reduced, shadow.reduce(output))
        assert reduced == full


def test_nothing_is_sent_twice_unless_the_terminal_may_have_lost_it():
    shadow, output = Shadow(), "\x1b[2;3Hcards\x1b[1;1H"
    assert "cards" in shadow.reduce(output)
    assert shadow.reduce(output) == ""
    for other in ("\x1b[2;3H橋\x1b[1;1H", "\x1b[?1049h"):
        assert shadow.reduce(other) == other
        assert "cards" in shadow.reduce(output)
