"""The base of every PDF: paper, a typeface with Cyrillic and suits, and a footer."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fpdf import FPDF

from tui_bridge.publish.drawing import Box, Drawing, Label, wrapped
from tui_bridge.publish.fonts import Face, drawable, font_file
from tui_bridge.publish.ink import FAINT, INK
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import APP_NAME
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.support.text import printable

_FONTS = {Face.REGULAR: ("sans", ""), Face.BOLD: ("sans", "B"), Face.SYMBOLS: ("symbols", "")}
_MARGIN_MM, _FOOTER_MM, _FOOTER_SIZE = 12, 16, 7.5


@cache
def _font_folder() -> TemporaryDirectory[str]:
    """fpdf2 reads fonts only from files. The folder goes when the process ends."""
    try:
        folder = TemporaryDirectory(prefix=f"{APP_NAME}-", ignore_cleanup_errors=True)
    except OSError as error:
        path = str(error.filename or "TMPDIR")
        raise BridgeError("support.cannot_write", path=path, cause=error.strerror) from error
    for face in Face:
        write_atomically(Path(folder.name, f"{face.value}.ttf"), font_file(face))
    return folder


class PdfDocument(FPDF):
    """Measures in millimetres, and has no page until `add_page`."""

    def __init__(self, title: str = "", paper: str = "A4") -> None:
        super().__init__(format=paper.lower())
        for face, (family, style) in _FONTS.items():
            self.add_font(family, style, Path(_font_folder().name, f"{face.value}.ttf"))
        self.set_fallback_fonts(["symbols"], exact_match=False)
        self.set_margin(_MARGIN_MM)
        self.set_auto_page_break(True, _FOOTER_MM)
        self.alias_nb_pages("")  # A user's "{nb}" stays as typed.
        self.set_creator(APP_NAME)
        self.set_title(printable(title))
        self.use()

    def use(self, size: float = 11, bold: bool = False) -> None:
        self.set_font("sans", "B" if bold else "", size)

    def normalize_text(self, text: str) -> str:
        return drawable(printable(text))

    def footer(self) -> None:
        self.set_y(-_MARGIN_MM)
        self.use(_FOOTER_SIZE)
        self.set_text_color(FAINT)
        room = self.epw - 20
        title = wrapped(self.title or "", _FOOTER_SIZE, room * self.k, most=1)
        self.cell(room, text="".join(title))
        self.cell(0, text=str(self.page_no()), align="R")

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        """Put a drawing on the page with its top left corner at `x`, `y`."""
        self.set_line_width(0.5 / self.k)
        for box in drawing.boxes:
            self._paint_box(box, x, y)
        for label in drawing.labels:
            self._paint_label(label, x, y)
        self.set_text_color(INK)
        self.use()

    def to_bytes(self) -> bytes:
        return bytes(self.output())

    def _paint_box(self, box: Box, x: float, y: float) -> None:
        self.set_fill_color(box.fill or INK)
        self.set_draw_color(box.outline or INK)
        style = ("D" if box.outline else "") + ("F" if box.fill else "")
        left, top, width, height = (value / self.k for value in box[:4])
        self.rect(x + left, y + top, width, height, style, bool(box.radius), box.radius / self.k)

    def _paint_label(self, label: Label, x: float, y: float) -> None:
        for run in label.runs():
            self.set_font(*_FONTS[run.face], label.size)
            self.set_text_color(run.colour)
            self.text(x + run.x / self.k, y + label.y / self.k, run.text)
