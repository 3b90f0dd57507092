"""The square that players draw: a sector each, with mountain, pool and whists from the centre out.

A sector is laid out as if its player sat at the bottom, in points from the centre, and then turned.
"""

from typing import NamedTuple

from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.drawing import CENTRE, Label
from tui_bridge.publish.fonts import text_width
from tui_bridge.publish.ink import FAINT, INK
from tui_bridge.publish.score_sheet.wording import writings
from tui_bridge.support.errors import Translator

REACH = 250
"""From the centre to the edge of the figure, with the names."""
CIRCLE = 24
_MOUNTAIN, _POOL, _WHISTS, _EDGE = 68, 132, 168, 228
_SIZE, _LINE_HEIGHT, _CAPTION_SIZE, _MARGIN = 9.5, 11.5, 6.5, 4
_TURNS = {3: (0, 90, 270), 4: (0, 90, 180, 270)}
Line = tuple[float, float, float, float]


class Sector(NamedTuple):
    turn: int
    """Degrees clockwise."""
    lines: list[Line]
    labels: list[Label]


def sectors(sheet: ScoreSheet, say: Translator) -> list[Sector]:
    return [_sector(sheet, player, say) for player in sheet.players]


def centre_label(sheet: ScoreSheet) -> Label:
    return Label(0, 6, str(sheet.target or ""), 17, True, align=CENTRE).within(1.6 * CIRCLE)


def _sector(sheet: ScoreSheet, player: int, say: Translator) -> Sector:
    count, own = len(sheet.names), writings(sheet, player)
    # Of three, the two at the sides share the top, and their bands run up to its edge.
    opens_left, opens_right = (count == 3 and player == side for side in (1, 2))

    def span(depth: float) -> tuple[float, float]:
        return -_EDGE if opens_left else -depth, _EDGE if opens_right else depth

    lines: list[Line] = [(span(y)[0], y, span(y)[1], y) for y in (_POOL, _WHISTS, _EDGE)]
    if opens_left:
        lines += [(-CIRCLE, 0, -_EDGE, 0), (-_EDGE, -_EDGE, -_EDGE, _EDGE)]
    else:
        lines.append((-CIRCLE / 2**0.5, CIRCLE / 2**0.5, -_EDGE, _EDGE))
    labels = [Label(0, _EDGE + 16, sheet.names[player], 13, True, align=CENTRE)]
    labels += _field(say("sheet.mountain"), own.mountain, *span(_MOUNTAIN), _MOUNTAIN, _POOL)
    labels += _field(say("sheet.pool"), own.pool, *span(_POOL), _POOL, _WHISTS)
    start, end = span(_WHISTS)
    width = (end - start) / (count - 1)
    for cell in range(count - 1):
        other, left = (player + 1 + cell) % count, start + cell * width
        caption = say("sheet.whists_against", name=sheet.names[other])
        labels += _field(caption, own.whists[other], left, left + width, _WHISTS, _EDGE)
        lines += [(left, _WHISTS, left, _EDGE)] if cell else []
    return Sector(_TURNS[count][player], lines, labels)


def _field(
    caption: str, totals: list[str], left: float, right: float, top: float, bottom: float
) -> list[Label]:
    """Running totals with the last in bold. The earliest give way if there is no room."""
    left, room, top = left + _MARGIN, right - left - 2 * _MARGIN, top + _CAPTION_SIZE + 2
    words = [f"{total}. " for total in totals[:-1]] + totals[-1:]
    most = int((bottom - top - 2) / _LINE_HEIGHT)
    words = words[-int(most * room / _SIZE) :]
    while (places := _flowed(words, room)) and places[-1][0] >= most:
        words = ["… ", *words[2:]]
    labels = [Label(left, top, caption, _CAPTION_SIZE, colour=FAINT).within(room)]
    for number, (word, (line, x)) in enumerate(zip(words, places, strict=True), 1):
        is_last, y = number == len(words), top + (line + 1) * _LINE_HEIGHT
        labels.append(Label(left + x, y, word, _SIZE, is_last, INK if is_last else FAINT))
    return labels


def _flowed(words: list[str], room: float) -> list[tuple[int, float]]:
    """Each word's line, and its place in it."""
    places, line, x = [], 0, 0.0
    for word in words:
        width = text_width(word, _SIZE, True)
        if x and x + width > room:
            line, x = line + 1, 0
        places.append((line, x))
        x += width
    return places
