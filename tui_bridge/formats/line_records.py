"""What the formats with a keyword on each line share: bts and Deep Finesse."""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise

from tui_bridge.formats.record import Lines

_GUARD = "\xa0"
"""A no-break space before a comment's line keeps it from being read as a keyword."""


def records(lines: Lines, is_start: Callable[[str, str], bool]) -> Iterator[list[tuple[int, str]]]:
    """The lines of each record. `is_start` sees a line and the next; a title above is dropped."""
    record: list[tuple[int, str]] = []
    for numbered, following in pairwise(chain(lines, [(0, "")])):
        if not (record and is_guarded(numbered[1])) and is_start(numbered[1], following[1]):
            if record:
                yield record
            record = [numbered]
        elif record:
            record.append(numbered)
    if record:
        yield record


def is_guarded(line: str) -> bool:
    return line.startswith(_GUARD)


def unguarded(line: str) -> str:
    return line.removeprefix(_GUARD).rstrip()


def guarded(line: str, keywords: tuple[str, ...]) -> str:
    is_ambiguous = line.lstrip().lower().startswith(keywords) or is_guarded(line)
    return _GUARD + line if is_ambiguous else line
