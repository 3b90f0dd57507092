"""A headed table of text, which becomes a printed card, part of a report or a heat map."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from textwrap import wrap

from tui_bridge.support.text import in_columns

SHADES = " ░▒▓█"
ASCII_SHADES = " .:*#"
_NOTE_WIDTH = 79

Row = Sequence[str]


@dataclass(frozen=True)
class Sheet:
    heading: str
    header: Row
    rows: Sequence[Row]
    notes: Sequence[str] = ()
    heat: dict[tuple[int, int], float] = field(default_factory=dict)
    """From 0 to 1, by row and column."""
    words: Sequence[int] = ()
    """The columns that hold names, and so are set to the left."""

    def aligned(self, shades: str = SHADES) -> list[list[str]]:
        """The header and the rows, padded to columns. Heat follows a number as a shade."""
        cells = [list(self.header), *map(list, self.rows)]
        if self.heat:
            for row, texts in enumerate(cells, -1):
                for column in range(1, len(texts)):
                    heat = self.heat.get((row, column), 0)
                    texts[column] += shades[round(heat * (len(shades) - 1))]
        for column in self.words:
            width = max(len(texts[column]) for texts in cells)
            for texts in cells:
                texts[column] = texts[column].ljust(width)
        return in_columns(cells)

    @property
    def gap(self) -> str:
        return " " if self.heat else "  "

    def as_text(self, shades: str = SHADES) -> str:
        lines = [self.gap.join(row).rstrip() for row in self.aligned(shades)]
        notes = [line for note in self.notes for line in wrap(note, _NOTE_WIDTH)]
        return "\n".join([self.heading, *lines, *notes])
