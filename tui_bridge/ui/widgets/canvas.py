"""A sheet of styled cells to draw on, which remembers what a click on each would mean."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

_PLAIN = Style()
_BLANK = " ", _PLAIN
Row = list[tuple[str, Style]]


class Canvas:
    """It grows with what is drawn."""

    def __init__(self) -> None:
        self.width = self.height = 0
        self.targets: dict[tuple[int, int], int] = {}
        self._cells: dict[tuple[int, int], tuple[str, Style]] = {}

    def put(
        self, x: int, y: int, text: str | Text, style: Style = _PLAIN, target: int | None = None
    ) -> int:
        """Returns the column after the text."""
        signs = zip(text, repeat(style)) if isinstance(text, str) else _styled_signs(text, style)
        for sign, own_style in signs:
            for part in (sign,) if sign.isascii() else _cells_of(sign):
                self._cells[x, y] = part, own_style
                if target is not None:
                    self.targets[x, y] = target
                x += 1
        self.width, self.height = max(self.width, x), max(self.height, y + 1)
        return x

    def put_centred(self, middle: int, y: int, text: str | Text, style: Style = _PLAIN) -> None:
        self.put(middle - cell_len(str(text)) // 2, y, text, style)

    def paste(self, left: int, top: int, other: "Canvas") -> None:
        self._cells |= {(left + x, top + y): cell for (x, y), cell in other._cells.items()}
        self.targets |= {(left + x, top + y): hit for (x, y), hit in other.targets.items()}
        self.width = max(self.width, left + other.width)
        self.height = max(self.height, top + other.height)

    def row(self, y: int, width: int) -> Row:
        return list(map(self._cells.get, zip(range(width), repeat(y)), repeat(_BLANK)))


def strip_of(row: Row, base: Style) -> Strip:
    segments, text, current = [], "", _PLAIN
    for sign, style in row:
        if style is not current:
            segments.append(Segment(text, base + current))
            text, current = "", style
        text += sign
    return Strip([*segments, Segment(text, base + current)], len(row))


@lru_cache(maxsize=1024)
def _cells_of(sign: str) -> tuple[str, ...]:
    return (sign, "")[: cell_len(sign)]


def _styled_signs(text: Text, style: Style) -> Iterable[tuple[str, Style]]:
    styles = [style] * len(text)
    for start, end, span_style in text.spans:
        if isinstance(span_style, Style):
            styles[start:end] = [under + span_style for under in styles[start:end]]
    return zip(text.plain, styles, strict=True)
