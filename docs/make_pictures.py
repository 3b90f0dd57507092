"""Takes the screenshots in docs/pictures: `python -m docs.make_pictures`."""

import asyncio
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

from rich.style import Style
from textual.strip import Strip

from tests.ui.driver import running
from tui_bridge.settings.themes import theme_names

FOLDER = Path(__file__).with_name("pictures")
WIDTH, HEIGHT, BASELINE = 9, 18, 14
FONT = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'
INK, PAPER = "#d0d0d0", "#000000"
# Fonts leave gaps between lines and blocks, so these are drawn, each from its cell's corner.
STROKES = {
    "─": "m0 9h9",
    "│": "m4.5 0v18",
    "╭": "m4.5 18v-5q0-4 4.5-4",
    "╮": "m4.5 18v-5q0-4-4.5-4",
    "╰": "m4.5 0v5q0 4 4.5 4",
    "╯": "m4.5 0v5q0 4-4.5 4",
    "▏": "m.5 0v18",
}
WORD = re.compile(f"[^ {''.join(STROKES)}]+")
OPENING = ["space"] * 6


def colours(style: Style) -> tuple[str, str]:
    ink, paper = (
        colour.get_truecolor().hex if colour and not colour.is_default else default
        for colour, default in ((style.color, INK), (style.bgcolor, PAPER))
    )
    return (paper, ink) if style.reverse else (ink, paper)


def runs(strips: list[Strip]) -> Iterator[tuple[int, int, str, Style]]:
    for row, strip in enumerate(strips):
        column = 0
        for text, style, _ in strip.simplify():
            yield column * WIDTH, row * HEIGHT, text, style or Style()
            column += len(text)


def marks(x: int, y: int, text: str, style: Style) -> Iterator[str]:
    ink = colours(style)[0]
    signs = [(x + n * WIDTH, sign) for n, sign in enumerate(text) if sign != " "]
    if path := "".join(f"M{at} {y}{STROKES[sign]}" for at, sign in signs if sign in STROKES):
        yield f'<path d="{path}" stroke="{ink}" fill="none"/>'
    weight = ' font-weight="bold"' * bool(style.bold) + ' opacity=".6"' * bool(style.dim)
    # A text for each word, as some viewers take only the first place of a list.
    for word in WORD.finditer(text):
        places = " ".join(str(x + column * WIDTH) for column in range(*word.span()))
        yield f'<text x="{places}" y="{y + BASELINE}" fill="{ink}"{weight}>{escape(word[0])}</text>'


def drawing(strips: list[Strip]) -> str:
    papers = (
        f'<rect x="{x}" y="{y}" width="{len(text) * WIDTH}" height="{HEIGHT}" '
        f'fill="{colours(style)[1]}"/>'
        for x, y, text, style in runs(strips)
    )
    inks = (mark for run in runs(strips) for mark in marks(*run))
    return f'<g shape-rendering="crispEdges">{"".join(papers)}</g>\n' + "".join(inks)


def save(name: str, screens: list[list[Strip]], across: int = 1) -> None:
    width, height = screens[0][0].cell_length * WIDTH, len(screens[0]) * HEIGHT
    groups = "\n".join(
        f'<g transform="translate({n % across * width} {n // across * height})">{drawing(s)}</g>'
        for n, s in enumerate(screens)
    )
    box = f"0 0 {width * across} {height * len(screens) // across}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {FONT}>\n{groups}\n</svg>\n'
    (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")


async def screen(size: tuple[int, int], keys: list[str], **preferences: str) -> list[Strip]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TUI_BRIDGE_CONFIG=folder, TUI_BRIDGE_DATA=folder)
        async with running(size=size, **{"language": "english", **preferences}) as ui:
            await ui.press(*keys)
            strips: list[Strip] = ui.strips()
            return strips


async def main() -> None:
    os.environ.pop("NO_COLOR", None)
    save("main", [await screen((120, 40), OPENING, theme="baize")])
    save("small", [await screen((80, 24), [])])
    save("themes", [await screen((80, 24), OPENING, theme=name) for name in theme_names()], 2)


if __name__ == "__main__":
    asyncio.run(main())
