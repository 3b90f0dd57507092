"""Handing text to the reader that it calls for, within the limits on a title and a record."""

from collections.abc import Iterator
from itertools import chain

from tui_bridge.formats import limits
from tui_bridge.formats.record import Findings, Found
from tui_bridge.formats.registry import READERS, recognise
from tui_bridge.support.errors import LimitError, Message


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

    def measured() -> Iterator[list[str]]:
        nonlocal taken
        for block in blocks:
            # A LIN file may be one line, and so one block, however many boards it holds.
            taken += min(len(block), limits.CHUNK) if reader == "lin" else len(block)
            if taken > limits.LONGEST_RECORD + limits.CHUNK:
                values = {"megabytes": limits.LONGEST_RECORD // limits.MEGABYTE}
                raise LimitError(Message("formats.long_record", values, line=line))
            yield block.removesuffix("\n").split("\n")

    for found in READERS[reader](enumerate(chain.from_iterable(measured()), 1)):
        taken, line = 0, found.line or line
        yield found
