"""A drawing as plain shapes, measured in points from the top left. SVG, PNG and PDF paint it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from tui_bridge.publish.fonts import Face, face_runs, text_width
from tui_bridge.publish.ink import INK, colour_runs

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    outline: str | None = None
    radius: float = 0


class Run(NamedTuple):
    """A stretch of a label in one face and one colour."""

    x: float
    text: str
    face: Face
    colour: str


class Label(NamedTuple):
    """One line of text; `y` is its baseline."""

    x: float
    y: float
    text: str
    size: float
    bold: bool = False
    colour: str = INK
    align: float = LEFT

    @property
    def width(self) -> float:
        return text_width(self.text, self.size, self.bold)

    def within(self, room: float) -> "Label":
        """Made smaller, if need be, to be no wider than `room`."""
        width = self.width
        return self if width <= room else self._replace(size=self.size * room / width)

    def runs(self) -> Iterator[Run]:
        x = self.x - self.align * self.width
        for colour, part in colour_runs(self.text):
            for face, text in face_runs(part, self.bold):
                yield Run(x, text, face, colour or self.colour)
                x += text_width(text, self.size, self.bold)


@dataclass
class Drawing:
    """Labels lie above boxes."""

    width: float
    height: float = 0
    boxes: list[Box] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def add(self, other: "Drawing", x: float, y: float, scale: float) -> None:
        """Put in another drawing, enlarged, with its top left corner at `x`, `y`."""
        for box in other.boxes:
            left, top, width, height = (scale * value for value in box[:4])
            self.boxes.append(box._replace(x=x + left, y=y + top, width=width, height=height))
        for label in other.labels:
            left, top, size = scale * label.x, scale * label.y, scale * label.size
            self.labels.append(label._replace(x=x + left, y=y + top, size=size))


def wrapped(text: str, size: float, room: float, most: int, bold: bool = False) -> list[str]:
    """Text in lines no wider than `room`. Past `most` lines it ends with an ellipsis."""
    every = (line for part in text.splitlines() for line in _lines(part, size, room, bold))
    lines = list(islice(every, most + 1))
    if len(lines) > most > 0:
        lines[most - 1] = lines[most - 1][:-2].rstrip() + "…"
    return lines[:most]


def _lines(paragraph: str, size: float, room: float, bold: bool) -> Iterator[str]:
    line, width = "", 0.0
    for character in " ".join(paragraph.split()):
        line, width = line + character, width + text_width(character, size, bold)
        if width > room:
            full, space, rest = line.rpartition(" ")
            full, line = (full, rest) if space else (line[:-1], line[-1])
            width = text_width(line, size, bold)
            yield full
    if line:
        yield line
