"""The typeface of PDF and PNG: Noto Sans, and a face for the suits."""

import io
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import groupby

import pymupdf_fonts
from fontTools.ttLib import TTFont

from tui_bridge.publish.symbol_font import symbol_font

_NO_GLYPH = "\ufffd"


class Face(Enum):
    REGULAR = "notos"
    BOLD = "notosbo"
    SYMBOLS = "symbols"


@cache
def font_file(face: Face) -> bytes:
    if face is Face.SYMBOLS:
        return symbol_font()
    font, stream = TTFont(io.BytesIO(pymupdf_fonts.myfont(face.value))), io.BytesIO()
    # A record of how the font was hinted. Embedding drops it with a warning on standard error.
    if "TTFA" in font:
        del font["TTFA"]
    font.save(stream)
    return stream.getvalue()


@cache
def _advances(face: Face) -> dict[str, float]:
    """The width of every character that a face has, at size 1."""
    font = TTFont(io.BytesIO(font_file(face)))
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def drawable(text: str) -> str:
    """With accents joined to their letters, and a mark for what no face can draw."""
    letters, symbols = _advances(Face.REGULAR), _advances(Face.SYMBOLS)
    text = unicodedata.normalize("NFC", text).replace("\t", " ").replace("\ufe0f", "")
    return "".join(c if c in letters or c in symbols or c == "\n" else _NO_GLYPH for c in text)


def face_runs(text: str, bold: bool) -> Iterator[tuple[Face, str]]:
    """One line of text, cut where the face changes."""
    face = Face.BOLD if bold else Face.REGULAR
    letters = _advances(face)
    for has_it, run in groupby(drawable(text), letters.__contains__):
        yield face if has_it else Face.SYMBOLS, "".join(run)


def text_width(text: str, size: float, bold: bool = False) -> float:
    runs = face_runs(text, bold)
    return size * sum(_advances(face).get(c, 0) for face, run in runs for c in run)
