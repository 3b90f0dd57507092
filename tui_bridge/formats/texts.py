"""Handing text to the reader that it calls for, within the limits on a title and a record."""

import re
from collections.abc import Iterator
from itertools import chain

from tui_bridge.formats import limits
from tui_bridge.formats.record import Findings, Found, Lines
from tui_bridge.formats.registry import READERS, recognise
from tui_bridge.support.errors import LimitError, Message

_LIN_PIECE = re.compile(rf".{{0,{limits.CHUNK}}}+[^|]*+\|?")


def choose_reader(blocks: Iterator[str], may_be_typed: bool) -> tuple[str | None, Iterator[str]]:
    """The reader that the start of the text calls for, and the text from its start again."""
    seen, room, last = [], limits.LONGEST_TITLE, ""
    for block in blocks:
        seen.append(block)
        if reader := recognise(last + block[:room]):
            return reader, chain(seen, blocks)
        room, last = room - len(block), block
        if room < 0:
            break
    if may_be_typed and room < 0 and not _holds_a_diagram("".join(seen)[: limits.LONGEST_TITLE]):
        raise LimitError("formats.long_title", megabytes=limits.LONGEST_TITLE // limits.MEGABYTE)
    return "diagram" if may_be_typed else None, chain(seen, blocks)


def _holds_a_diagram(text: str) -> bool:
    """Typed hands bear no sign of their format: only reading tells them from a long title."""
    findings = READERS["diagram"](enumerate(text.split("\n"), 1))
    return any(isinstance(found, Found) for found in findings)


def read_blocks(reader: str, blocks: Iterator[str]) -> Findings:
    """What the reader finds. The text is cut off where it has taken too much with no record."""
    taken, line = 0, 1

    def measured() -> Iterator[Lines]:
        nonlocal taken
        for size, lines in _portions(blocks, may_cut_lines=reader == "lin"):
            taken += size
            if taken > limits.LONGEST_RECORD + limits.CHUNK:
                values = {"megabytes": limits.LONGEST_RECORD // limits.MEGABYTE}
                raise LimitError(Message("formats.long_record", values, line=line))
            yield lines

    for found in READERS[reader](chain.from_iterable(measured())):
        taken, line = 0, found.line or line
        yield found


def _portions(blocks: Iterator[str], may_cut_lines: bool) -> Iterator[tuple[int, Lines]]:
    """Numbered lines, with their size. A LIN file may be one line, which is cut after a bar."""
    first = 1
    for block in blocks:
        lines = block.removesuffix("\n").split("\n")
        if may_cut_lines and len(block) > 2 * limits.CHUNK:
            for number, line in enumerate(lines, first):
                pieces = (match[0] for match in _LIN_PIECE.finditer(line) if match[0] or not line)
                yield from ((len(piece), [(number, piece)]) for piece in pieces)
        else:
            yield len(block), enumerate(lines, first)
        first += len(lines)
