"""A sheet of styled cells to draw on, which remembers what a click on each would mean."""

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

_PLAIN = Style()
_BLANK = " ", _PLAIN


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
        for sign, own_style in _styled_signs(text, style):
            for part in (sign,) if sign.isascii() else (sign, "")[: cell_len(sign)]:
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

    def strip(self, y: int, width: int, base: Style) -> Strip:
        segments, text, current = [], "", _PLAIN
        for x in range(width):
            sign, style = self._cells.get((x, y), _BLANK)
            if style is not current:
                segments.append(Segment(text, base + current))
                text, current = "", style
            text += sign
        return Strip([*segments, Segment(text, base + current)])


def _styled_signs(text: str | Text, style: Style) -> list[tuple[str, Style]]:
    if isinstance(text, str):
        return [(sign, style) for sign in text]
    styles = [style] * len(text)
    for start, end, span_style in text.spans:
        if isinstance(span_style, Style):
            styles[start:end] = [under + span_style for under in styles[start:end]]
    return list(zip(text.plain, styles, strict=True))
