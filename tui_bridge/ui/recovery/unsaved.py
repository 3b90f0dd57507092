"""Unsaved work as it goes into a store and comes back. A problem is kept as PBN."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from tui_bridge.game import Problem
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.recovery.unsaved_store import UnsavedStore, json_line
from tui_bridge.ui.state.session import Entry

Stamp = tuple[int, ...]
"""What changes when a file does; empty for a file that is not there."""


@dataclass(frozen=True)
class UnsavedList:
    entries: list[Entry]
    title: str
    index: int
    stamps: Mapping[Path, Stamp]
    """The files that were opened, as they were then."""
    faults: Sequence[str | Message]
    as_read: Sequence[Entry] = ()
    """What reading those files gave."""
    is_being_read: bool = False
    """If so, the rest of its file belongs at its end."""

    def changed(self) -> list[Entry]:
        as_read = set(map(id, self.as_read))
        return [entry for entry in self.entries if id(entry) not in as_read]

    def put(self, store: UnsavedStore, lines: "EntryLines") -> None:
        store.put("list", self._heading(), lines.of(self.entries))
        store.empty("changes")

    def put_changes(
        self, store: UnsavedStore, lines: "EntryLines", with_files: bool = False
    ) -> None:
        """Quick however long the list: an entry that is as it was read is only its number.

        With copies of the files, it no longer matters what becomes of them. Raises `OSError` or
        `BridgeError` if it is too late for that.
        """
        copies = {str(p): _copy(p, stamp) for p, stamp in self.stamps.items() if with_files}
        numbers = {id(entry): b"%d\n" % number for number, entry in enumerate(self.as_read)}
        rows = (numbers.get(id(entry)) or lines.line(entry) for entry in self.entries)
        store.put("changes", self._heading() | {"copies": copies}, rows)

    @staticmethod
    def read(lines: Iterator[Any], stop: Stop | None = None) -> "UnsavedList | None":
        """Raises `BridgeError` if it numbers the entries of a file that has changed since."""
        if (heading := next(lines, None)) is None:
            return None
        stamps = {Path(name): tuple(stamp) for name, stamp in heading["files"].items()}
        read_again = cache(lambda: _read_again(stamps, heading.get("copies", {}), stop))
        entries = [read_again()[0][row] if isinstance(row, int) else _entry(row) for row in lines]
        faults: Sequence[str | Message] = list(map(str, heading["faults"]))
        if read_to := heading.get("read_to"):
            with suppress(BridgeError):  # Its faults say that the list is not whole.
                as_read, faults = read_again()
                entries += as_read[read_to:]
        return UnsavedList(entries, str(heading["title"]), int(heading["index"]), stamps, faults)

    def _heading(self) -> dict[str, Any]:
        files = {str(path): stamp for path, stamp in self.stamps.items()}
        heading = {"title": self.title, "index": self.index, "files": files, "faults": self.faults}
        return heading | {"read_to": len(self.as_read) if self.is_being_read else None}


@dataclass(frozen=True)
class UnsavedForm:
    """An open editor, with its fields as far as they are typed."""

    kind: str
    base: Problem | None
    """None for a new problem."""
    place: int
    fields: Mapping[str, str]
    paths: tuple[Path, ...]

    def heading(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "base": self.base and _record(self.base),
            "place": self.place,
            "fields": dict(self.fields),
            "files": list(map(str, self.paths)),
        }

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
        self._known: dict[object, tuple[Entry, bytes]] = {}

    def lacking(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if _key(entry) not in self._known]

    def line(self, entry: Entry) -> bytes:
        if (key := _key(entry)) not in self._known:
            record = {**_record(entry.problem), "origin": entry.origin and str(entry.origin)}
            self._known[key] = entry, json_line(record)
        return self._known[key][1]

    def of(self, entries: Sequence[Entry]) -> list[bytes]:
        """The lines of any other entries are forgotten."""
        lines = list(map(self.line, entries))
        self._known = {key: self._known[key] for key in map(_key, entries)}
        return lines


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _key(entry: Entry) -> object:
    """Saving makes every entry anew, but not its problem."""
    return id(entry.problem), entry.origin


def _entry(record: dict[str, Any]) -> Entry:
    return Entry(_problem(record), Path(record["origin"]) if record["origin"] else None)


def _check_unchanged(path: Path, stamp: Stamp) -> None:
    if stamp_of(path) != stamp:
        raise BridgeError("recovery.file_changed", name=path.name)


def _copy(path: Path, stamp: Stamp) -> str:
    content = path.read_bytes()
    _check_unchanged(path, stamp)
    return b64encode(content).decode()


def _read_again(
    stamps: Mapping[Path, Stamp], copies: Mapping[str, str], stop: Stop | None
) -> tuple[list[Entry], list[Message]]:
    from tui_bridge.formats import read_bytes, read_sources

    entries, faults = [], []
    for path, stamp in stamps.items():
        copy = copies.get(str(path))
        results = (
            read_bytes(b64decode(copy), str(path), stop) if copy else read_sources([path], stop)
        )
        for found in results:
            if isinstance(found, Message):
                faults.append(found)
            else:
                entries.append(Entry(found.problem, path))
        if not copy:
            _check_unchanged(path, stamp)
    return entries, faults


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
