"""Unsaved work as it goes onto a shelf and comes back. A problem is kept as PBN."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tui_bridge.game import Problem
from tui_bridge.support.stop import Stop
from tui_bridge.ui.editing.shelf import Shelf, json_line
from tui_bridge.ui.session import Entry

Stamp = tuple[int, ...]
"""What changes when a file does; empty for a file that is not there."""


@dataclass(frozen=True)
class UnsavedList:
    entries: list[Entry]
    title: str
    index: int
    stamps: Mapping[Path, Stamp]
    """The files that were opened, as they were then."""
    faults: list[str]

    def put(self, shelf: Shelf, lines: "EntryLines") -> None:
        heading = {
            "title": self.title,
            "index": self.index,
            "files": {str(path): stamp for path, stamp in self.stamps.items()},
            "faults": self.faults,
        }
        shelf.put("list", heading, lines.of(self.entries))

    @staticmethod
    def read(lines: Iterator[Any]) -> "UnsavedList | None":
        if (heading := next(lines, None)) is None:
            return None
        entries = [Entry(_problem(r), Path(r["origin"]) if r["origin"] else None) for r in lines]
        stamps = {Path(name): tuple(stamp) for name, stamp in heading["files"].items()}
        faults = list(map(str, heading["faults"]))
        return UnsavedList(entries, str(heading["title"]), int(heading["index"]), stamps, faults)


@dataclass(frozen=True)
class UnsavedForm:
    """An open editor, with its fields as far as they are typed."""

    kind: str
    base: Problem | None
    """None for a new problem."""
    place: int
    fields: Mapping[str, str]
    paths: tuple[Path, ...]

    def put(self, shelf: Shelf) -> None:
        heading = {
            "kind": self.kind,
            "base": self.base and _record(self.base),
            "place": self.place,
            "fields": dict(self.fields),
            "files": list(map(str, self.paths)),
        }
        shelf.put("form", heading)

    @staticmethod
    def read(lines: Iterator[Any]) -> "UnsavedForm | None":
        if (heading := next(lines, None)) is None:
            return None
        base = _problem(heading["base"]) if heading["base"] else None
        fields = {name: str(text) for name, text in heading["fields"].items()}
        paths = tuple(map(Path, heading["files"]))
        return UnsavedForm(heading["kind"], base, int(heading["place"]), fields, paths)


class EntryLines:
    """Remembers each entry's line, so that after an edit only that entry is worded again."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Entry, bytes]] = {}
        self.stop = Stop()

    def of(self, entries: Iterable[Entry]) -> Iterator[bytes]:
        known = {}
        for entry in entries:
            self.stop.check()
            known[id(entry)] = kept = self._known.get(id(entry)) or (entry, _line(entry))
            yield kept[1]
        self._known = known


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _line(entry: Entry) -> bytes:
    return json_line({**_record(entry.problem), "origin": entry.origin and str(entry.origin)})


def _record(problem: Problem) -> dict[str, Any]:
    """The board goes beside the PBN, which numbers a problem that has no number."""
    from tui_bridge.formats import to_text

    return {"pbn": to_text([problem], "pbn")[0], "board": problem.board}


def _problem(record: dict[str, Any]) -> Problem:
    from tui_bridge.formats import Entry as Found
    from tui_bridge.formats import read_text

    for found in read_text(record["pbn"]):
        if isinstance(found, Found):
            return replace(found.problem, board=record["board"])
    raise ValueError(record)
