"""A position as PNG."""

import io
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from tui_bridge.publish.board_drawing import draw_board
from tui_bridge.publish.exhibit import Exhibit, Options
from tui_bridge.publish.fonts import Face, font_file
from tui_bridge.publish.ink import PAPER
from tui_bridge.publish.view import board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_SCALE = 4
_POINTS_PER_INCH = 72


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    drawing = draw_board(board_view(shown[0], say))
    image = Image.new("RGB", (round(drawing.width * _SCALE), round(drawing.height * _SCALE)), PAPER)
    pen = ImageDraw.Draw(image)
    for box in drawing.boxes:
        corners = [round(_SCALE * v) for v in (box.x, box.y, box.x + box.width, box.y + box.height)]
        pen.rounded_rectangle(corners, box.radius * _SCALE, box.fill, box.outline, _SCALE // 2)
    for label in drawing.labels:
        for run in label.runs():
            font = _font(run.face, label.size * _SCALE)
            pen.text((run.x * _SCALE, label.y * _SCALE), run.text, run.colour, font, anchor="ls")
    stream = io.BytesIO()
    image.save(stream, "PNG", dpi=(_POINTS_PER_INCH * _SCALE,) * 2)
    return stream.getvalue()


@lru_cache(maxsize=32)
def _font(face: Face, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(font_file(face)), size)
