"""Sending the terminal only the cells that change.

Textual repaints whole widgets and spells out both colours for every word. A copy of what the
terminal shows lets a played card cost a few hundred bytes where that costs many thousands.
"""

import re
from functools import lru_cache

from rich.cells import cell_len

Pen = tuple[str, str, str]
"""The parameters of the attributes, the foreground and the background."""
Cell = tuple[str, Pen]

_PLAIN: Pen = ("", "", "")
_TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|\x1b\[([\d;]*)m|(\n)|([^\x00-\x1f]+)|(.)", re.DOTALL)
_PARAMETER = re.compile(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+")
_FOREGROUND = re.compile(r"3\d(;.*)?|9[0-7]")
_BACKGROUND = re.compile(r"4\d(;.*)?|10[0-7]")
_SHOWN_ON_A_SPACE = {"4", "7", "9", "21", "53"}


class Shadow:
    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], Cell] = {}

    def forget(self) -> None:
        """For when the terminal may no longer show what it was sent, as after a resize."""
        self._cells.clear()

    def reduce(self, output: str) -> str:
        """Output with the same effect. Anything but a frame of narrow cells goes as it is."""
        frame = _read_frame(output)
        if frame is None:
            if "H" in output or "\x1b[?1049" in output:
                self.forget()
            return output
        cells, cursor = frame
        changed = {place: cell for place, cell in cells.items() if self._cells.get(place) != cell}
        self._cells |= changed
        return _write_cells(changed) + "\x1b[{};{}H".format(*cursor) if changed else ""


def _read_frame(output: str) -> tuple[dict[tuple[int, int], Cell], tuple[int, int]] | None:
    cells: dict[tuple[int, int], Cell] = {}
    row, column, pen = 0, 0, _PLAIN
    for to_row, to_column, parameters, newline, text, other in _TOKEN.findall(output):
        if to_row:
            row, column = int(to_row), int(to_column)
        elif other or not row or (text and not _is_narrow(text)):
            return None
        elif newline:
            row, column = row + 1, 1
        elif text:
            blank = " ", _pen_for_space(pen)
            for column, sign in enumerate(text, column):  # noqa: B020
                cells[row, column] = blank if sign == " " else (sign, pen)
            column += 1
        else:
            pen = _changed_pen(pen, parameters)
    return (cells, (row, column)) if row else None


def _write_cells(cells: dict[tuple[int, int], Cell]) -> str:
    pieces, pen, at = [], _PLAIN, (0, 0)
    for (row, column), (sign, wanted) in sorted(cells.items()):
        if (row, column) != at:
            pieces.append(f"\x1b[{column - at[1]}C" if row == at[0] else f"\x1b[{row};{column}H")
        if wanted != pen and not (sign == " " and wanted == _pen_for_space(pen)):
            pieces.append(_switch(pen, wanted))
            pen = wanted
        pieces.append(sign)
        at = row, column + 1
    return "".join(pieces) + "\x1b[m"


@lru_cache(maxsize=4096)
def _is_narrow(text: str) -> bool:
    return text.isascii() or all(cell_len(sign) == 1 for sign in text)


@lru_cache(maxsize=4096)
def _changed_pen(pen: Pen, parameters: str) -> Pen:
    attributes, foreground, background = pen
    for parameter in _PARAMETER.findall(parameters or "0"):
        if parameter == "0":
            attributes, foreground, background = _PLAIN
        elif _FOREGROUND.fullmatch(parameter):
            foreground = parameter
        elif _BACKGROUND.fullmatch(parameter):
            background = parameter
        else:
            attributes = f"{attributes};{parameter}".lstrip(";")
    return attributes, foreground, background


@lru_cache(maxsize=4096)
def _pen_for_space(pen: Pen) -> Pen:
    return pen if _SHOWN_ON_A_SPACE & set(pen[0].split(";")) else ("", "", pen[2])


@lru_cache(maxsize=4096)
def _switch(old: Pen, new: Pen) -> str:
    loses_something = old[0] not in ("", new[0]) or any(old[n] and not new[n] for n in (1, 2))
    if loses_something:
        parameters = ["0", *new]
    else:
        parameters = [wanted for has, wanted in zip(old, new, strict=True) if wanted != has]
    return f"\x1b[{';'.join(filter(None, parameters))}m"
