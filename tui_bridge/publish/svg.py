"""A position as SVG, with its text kept as text."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from tui_bridge.publish.board_drawing import draw_board
from tui_bridge.publish.drawing import CENTRE, LEFT, RIGHT, Box, Label
from tui_bridge.publish.exhibit import Exhibit, Options
from tui_bridge.publish.ink import colour_runs
from tui_bridge.publish.view import board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_SCALE = 2
# Text is measured in Noto Sans; the others are no wider, so nothing overlaps without it.
_FAMILIES = "'Noto Sans', Arial, Helvetica, 'Liberation Sans', sans-serif"
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    view = board_view(shown[0], say)
    drawing = draw_board(view)
    size = _attributes(width=drawing.width * _SCALE, height=drawing.height * _SCALE)
    root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", role="img")
    root.set("viewBox", f"0 0 {drawing.width:g} {drawing.height:g}")
    root.set("font-family", _FAMILIES)
    root.set("style", "font-variant-emoji: text")
    SubElement(root, "title").text = view.heading
    root.extend([*map(_rectangle, drawing.boxes), *map(_text, drawing.labels)])
    for element in root:
        element.tail = "\n"
    content: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return content


def _attributes(**values: float | str) -> dict[str, str]:
    return {
        name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
        for name, value in values.items()
    }


def _rectangle(box: Box) -> Element:
    shape = _attributes(x=box.x, y=box.y, width=box.width, height=box.height, rx=box.radius)
    paint = _attributes(fill=box.fill or "none", stroke=box.outline or "none", stroke_width=0.5)
    return Element("rect", shape | paint)


def _text(label: Label) -> Element:
    place = _attributes(x=label.x, y=label.y, text_anchor=_ANCHORS[label.align])
    font = _attributes(font_size=label.size, font_weight="bold" if label.bold else "normal")
    element = Element("text", place | font | {"xml:space": "preserve"})
    for colour, run in colour_runs(label.text):
        SubElement(element, "tspan", fill=colour or label.colour).text = run
    return element
