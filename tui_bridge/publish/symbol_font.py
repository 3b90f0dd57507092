"""A small TrueType font of the signs that Noto Sans lacks, from its sister fonts.

Those have PostScript outlines, which some PDF readers reject as fpdf2 embeds them.
"""

import io

import pymupdf_fonts
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_SIGNS = {"symbol2": "♠♥♦♣♤♡♢♧✓▶", "math": "−←→↑↓≤≥≈≠"}
_EM, _ASCENT, _DESCENT = 1000, 1069, 293


def symbol_font() -> bytes:
    glyphs, metrics, names = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}, {}
    for source, signs in _SIGNS.items():
        font = TTFont(io.BytesIO(pymupdf_fonts.myfont(source)))
        for code in map(ord, signs):
            name, pen = font.getBestCmap()[code], TTGlyphPen(None)
            font.getGlyphSet()[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            names[code] = own = f"uni{code:04X}"
            glyphs[own], metrics[own] = pen.glyph(), font["hmtx"][name]
    builder = FontBuilder(_EM, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Signs", "styleName": "Regular", "fullName": "Signs"})
    builder.setupOS2(usWinAscent=_ASCENT, usWinDescent=_DESCENT, fsType=0)
    builder.setupPost()
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue()
