"""What an old file holds that a new one does not. In doubt, it is taken to hold something."""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from itertools import chain
from urllib.parse import unquote

from tui_bridge.formats.decoding import decode
from tui_bridge.formats.replacing.pieces import missing_words
from tui_bridge.formats.sources import Entry, read_bytes
from tui_bridge.game import Deal, Problem
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import printable

NOT_COMPARED = Message("formats.lost.content")
_RAW_BYTE = re.compile("[\udc80-\udcff]")
_LONGEST_QUOTE = 60
_FIELDS = [field.name for field in fields(Problem) if field.compare]


def lost_content(old: bytes, new: bytes, stop: Stop | None = None) -> Iterator[Message]:
    """A message for each line that would go, or else for each problem that would lose a part."""
    if old == new:
        return
    old_text = _text(old)
    if "\0" in old_text:
        yield NOT_COMPARED
        return
    # A code page is only ever guessed, so such bytes are kept only by the same bytes.
    new_text = _text(new) if _RAW_BYTE.search(old_text) else decode(new)
    old_lines, new_lines = _lines(old_text), _lines(new_text)
    changed = list(_out_of_order(old_lines, new_lines))
    if not changed:
        return
    entries = _entries(old, stop)
    if not (first := next(entries, None)):
        # In a movement or a report, a word means something only in its place.
        yield from (_quoted(old_lines, index) for index in changed)
        return
    missing = missing_words(old_lines, new_lines, stop or Stop())
    if gap := next(missing, None):
        yield from (_quoted(old_lines, index, word) for index, word in chain([gap], missing))
    else:
        yield from _lost_problems(chain([first], entries), _entries(new, stop))


def _text(data: bytes) -> str:
    """Bytes that are not Unicode stay apart from every letter, as lone surrogates."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        with suppress(UnicodeDecodeError):
            return data.decode("utf-16")
    return data.decode("utf-8-sig", "surrogateescape")


def _lines(text: str) -> list[str]:
    """A link is given as what it stands for."""
    lines = io.StringIO(text, newline=None).read().split("\n")
    return [unquote(x, errors="surrogateescape") if x.startswith("http") else x for x in lines]


def _out_of_order(old: Sequence[str], new: Sequence[str]) -> Iterator[int]:
    """The old lines that the new ones do not repeat in turn. Spacing and a leading `#` aside."""
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place in reversed(range(len(new))):
        places[_bare(new[place])].append(place)
    reached = 0
    for index, line in enumerate(map(_bare, old)):
        ahead = places[line]
        while ahead and ahead[-1] < reached:
            ahead.pop()
        if line and ahead:
            reached = ahead.pop()
        elif line:
            yield index


def _bare(line: str) -> str:
    return " ".join(line.lstrip("# ").split())


def _quoted(lines: Sequence[str], index: int, word: str = "") -> Message:
    """A long line is quoted around `word`."""
    line = " ".join(lines[index].split())
    start = max(0, min(line.lower().find(word) - _LONGEST_QUOTE // 2, len(line) - _LONGEST_QUOTE))
    end = start + _LONGEST_QUOTE
    quote = printable(_RAW_BYTE.sub("?", line[start:end]))
    text = "…" * (start > 0) + quote + "…" * (end < len(line))
    key = "formats.lost.encoding" if _RAW_BYTE.search(line) else "formats.lost.line"
    return Message(key, {"number": index + 1, "text": text})


def _entries(data: bytes, stop: Stop | None) -> Iterator[Entry]:
    return (found for found in read_bytes(data, stop=stop) if isinstance(found, Entry))


def _lost_problems(old: Iterator[Entry], new: Iterator[Entry]) -> Iterator[Message]:
    """Every word may be there and yet belong to another board. Each heir serves once."""
    waiting: defaultdict[Deal, list[Problem]] = defaultdict(list)
    for entry in old:
        problem, alike = entry.problem, waiting[entry.problem.deal]
        heir = next((other for other in alike if _holds(other, problem)), None)
        if heir:
            alike.remove(heir)
            continue
        for other in new:
            if _holds(other.problem, problem):
                break
            waiting[other.problem.deal].append(other.problem)
        else:
            yield Message("formats.lost.problem", {"number": entry.line or 1})


def _holds(new: Problem, old: Problem) -> bool:
    return all(_has(name, getattr(new, name), getattr(old, name)) for name in _FIELDS)


def _has(field: str, new: object, old: object) -> bool:
    if old is None or old == new:
        return True
    if isinstance(old, tuple) and isinstance(new, tuple):
        return new[: len(old)] == old if field == "play" else set(old) <= set(new)
    if isinstance(old, str) and isinstance(new, str):
        return "".join(old.split()) in "".join(new.split())
    return not old and field in ("played", "hidden")
