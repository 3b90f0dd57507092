"""Problems from files, folders, standard input and text, one at a time and with their places."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, filterfalse
from pathlib import Path
from typing import IO

from tui_bridge.formats import archives, limits
from tui_bridge.formats.bts import binary as bts_binary
from tui_bridge.formats.decoding import decode_blocks, is_text, unreadable
from tui_bridge.formats.folders import files_under
from tui_bridge.formats.machines import records
from tui_bridge.formats.record import Findings
from tui_bridge.formats.registry import DEAL_EXTENSIONS
from tui_bridge.formats.texts import choose_reader, read_blocks
from tui_bridge.game import Problem
from tui_bridge.support.errors import BridgeError, LimitError, Message
from tui_bridge.support.stop import Stop

STDIN = "<stdin>"
_HOLDS_NO_DEALS = (
    "formats.no_problems",
    "formats.long_title",
    "formats.too_big",
    "formats.bad_zip",
)
_TYPED = re.compile(r"\s*[NESW]\s*:(?![\\/])|.*(?:\n|\||%7C|://|[♠♥♦♣]|\.\S*\.\S*\.\S*\s)", re.I)


@dataclass(frozen=True, slots=True)
class Entry:
    """A problem and where it was read."""

    problem: Problem
    file: str | None = None
    line: int | None = None
    format: str = "pbn"
    warnings: tuple[Message, ...] = ()
    """Where the record contradicts itself. Unlike a fault, this cost none of it."""

    def place(self, message: Message) -> Message:
        return message.at(self.file, self.line)


Results = Iterator[Entry | Message]


def load(*sources: str | Path) -> list[Problem]:
    """All the problems of the sources. Raises `BridgeError` at the first fault."""
    problems = []
    for found in read_sources(sources):
        if isinstance(found, Message):
            raise BridgeError(found)
        problems.append(found.problem)
    return problems


def read_sources(
    sources: Iterable[str | Path], stop: Stop | None = None, encoding: str | None = None
) -> Results:
    """Each problem, and a `Message` for each fault. A string may also be `-`, a deal or a link."""
    reading = _Reading(stop or Stop(), encoding)
    for source in sources:
        if source == "-":
            yield from reading.stream(sys.stdin.buffer if sys.stdin else io.BytesIO(), STDIN)
        elif isinstance(source, str) and not os.path.lexists(source) and _TYPED.match(source):
            yield from _typed(source, stop)
        elif source and os.path.isdir(source):  # noqa: PTH112 - pathlib's may raise
            yield from reading.folder(Path(source))
        else:
            yield from reading.file(Path(source))


def read_text(text: str, name: str | None = None, stop: Stop | None = None) -> Results:
    return read_bytes(text.encode(errors="replace"), name, stop, "utf-8")


def read_bytes(
    data: bytes, name: str | None = None, stop: Stop | None = None, encoding: str | None = None
) -> Results:
    return _Reading(stop or Stop(), encoding).stream(io.BytesIO(data), name)


def _typed(text: str, stop: Stop | None) -> Results:
    """A line number says nothing about a single line, so its faults quote its start."""
    for found in read_text(text, stop=stop):
        if "\n" in text.strip():
            yield found
        elif isinstance(found, Message):
            yield replace(found, file=text[:24] + "…" * (len(text) > 24), line=None)
        else:
            yield replace(found, line=None)


def is_stray(found: Entry | Message) -> bool:
    """Whether this only says that a file which never claimed to hold deals holds none."""
    if not isinstance(found, Message) or _is_named_for_deals(found.file):
        return False
    return found.key in _HOLDS_NO_DEALS


class _Reading:
    def __init__(self, stop: Stop, encoding: str | None) -> None:
        self._stop, self._encoding = stop, encoding

    def folder(self, folder: Path) -> Results:
        files = files_under(folder)
        results = (r for f in files for r in (self.file(f, True) if isinstance(f, Path) else [f]))
        return _or_nothing_found(filterfalse(is_stray, results), str(folder))

    def file(self, path: Path, in_folder: bool = False) -> Results:
        return self._source(_file_chunks(path), str(path), in_folder)

    def stream(self, stream: IO[bytes], name: str | None) -> Results:
        return self._source(_chunks(stream), name, in_folder=False)

    def _source(self, chunks: Iterator[bytes], name: str | None, in_folder: bool) -> Results:
        results = _or_nothing_found(self._content(chunks, name, in_folder), name)
        return _with_faults(self._counted(results), name)

    def _counted(self, results: Results) -> Results:
        for count, result in enumerate(results):
            self._stop.check()
            if count == limits.MOST_PROBLEMS:
                raise LimitError("formats.too_many", most=limits.MOST_PROBLEMS)
            yield result

    def _until_stopped(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        for chunk in chunks:
            self._stop.check()
            yield chunk

    def _content(self, chunks: Iterator[bytes], name: str | None, in_folder: bool) -> Results:
        head = next(chunks, b"")
        chunks = self._until_stopped(chain([head], chunks))
        if not head.startswith(archives.SIGNATURE):
            yield from _unpacked(chunks, name, in_folder, self._encoding)
        elif not in_folder or _is_named_for_deals(name, ".zip"):
            yield from self._archive(b"".join(chunks), name)

    def _archive(self, data: bytes, name: str | None) -> Results:
        """Read like a folder, but a zip of one file stands for that file. Inner zips stay shut."""
        files = archives.files_in(data)
        in_folder = len(files) > 1
        for member, chunks in files:
            inner = f"{name or ''}/{member}" if in_folder else name
            results = _unpacked(self._until_stopped(chunks), inner, in_folder, self._encoding)
            if _is_named_for_deals(inner):
                results = _or_nothing_found(results, inner)
            yield from _with_faults(results, inner)


def _file_chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as stream:
        limits.check_size(os.fstat(stream.fileno()).st_size, limits.MOST_BYTES)
        yield from _chunks(stream)


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    """The first is long enough to tell the kind of file; the rest come as soon as they can."""
    chunk, size = stream.read(512), 0
    while chunk:
        limits.check_size(size := size + len(chunk), limits.MOST_BYTES)
        yield chunk
        chunk = getattr(stream, "read1", stream.read)(limits.CHUNK)


def _unpacked(
    chunks: Iterator[bytes], name: str | None, in_folder: bool, encoding: str | None
) -> Results:
    """The problems of content that is no archive, by whichever reader it calls for."""
    head = next(chunks, b"")
    if machine := records.recognise(head, name):
        yield from _placed(records.read(chain([head], chunks), machine), name, machine)
    elif bts_binary.is_binary_problem(head):
        while len(head) < bts_binary.MOST_BYTES and (chunk := next(chunks, None)):
            head += chunk
        yield from _placed(bts_binary.read(head, encoding), name, "binary")
    elif is_text(head):
        blocks = decode_blocks(chain([head + next(chunks, b"")], chunks), encoding)
        may_be_typed = not in_folder or _is_named_for_deals(name, ".txt")
        reader, blocks = choose_reader(blocks, may_be_typed)
        if reader:
            yield from _placed(read_blocks(reader, blocks), name, reader)


def _is_named_for_deals(name: str | None, *other_extensions: str) -> bool:
    return (name or "").lower().endswith((*DEAL_EXTENSIONS, *other_extensions))


def _with_faults(results: Results, name: str | None) -> Results:
    """What ends the reading of a file becomes its last result."""
    try:
        yield from results
    except OSError as error:
        yield unreadable(error).at(name)
    except BridgeError as error:
        yield error.message.at(name)


def _placed(findings: Findings, name: str | None, format: str) -> Results:
    for found in findings:
        if isinstance(found, Message):
            yield found.at(name)
        else:
            warnings = tuple(w.at(name) for w in found.warnings) if found.warnings else ()
            yield Entry(found.problem, name, found.line, format, warnings)


def _or_nothing_found(results: Results, name: str | None) -> Results:
    yield next(results, Message("formats.no_problems", file=name))
    yield from results
