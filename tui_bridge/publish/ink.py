"""The colours of paper. They are the same under every theme of the screen."""

import re
from collections.abc import Iterator

INK = "#1b1b1b"
FAINT = "#5f6368"
RULE = "#c4c8cc"
PAPER = "#ffffff"
BAIZE = "#e6f1e8"
VULNERABLE = "#c1121f"
SUIT_COLOURS = {"♠": "#14214d", "♥": "#c1121f", "♦": "#d45500", "♣": "#17743a"}


def colour_runs(text: str) -> Iterator[tuple[str | None, str]]:
    """Text cut at its suit symbols, which come with their colour."""
    for run in filter(None, re.split("([♠♥♦♣])", text)):
        yield SUIT_COLOURS.get(run), run
