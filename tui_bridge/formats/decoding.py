"""From bytes to text, whatever program or country they come from."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tui_bridge.formats import limits
from tui_bridge.support.errors import BridgeError, LimitError, Message
from tui_bridge.support.text import printable

_LIKELY = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{2,}")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with `\\n` for line ends and no control characters."""
    return "".join(decode_blocks([data], encoding))


def read_file_text(path: Path, limit: int = limits.MOST_BYTES, encoding: str | None = None) -> str:
    try:
        limits.check_size(path.stat().st_size, limit)
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
        limits.check_size(len(data), limit)
    except OSError as error:
        raise BridgeError(unreadable(error).at(str(path))) from error
    except LimitError as error:
        raise LimitError(error.message.at(str(path))) from None
    return decode(data, encoding)


def unreadable(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError):
        return Message("formats.no_such_file")
    return Message("formats.cannot_read", {"cause": error.strerror or str(error)})


def is_text(head: bytes) -> bool:
    start = head[:1024].rstrip(b"\0")
    return start.count(0) * 20 <= len(start) or _guess(head).startswith(("utf-16", "utf-32"))


def decode_blocks(chunks: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """The text in blocks of whole lines, each as soon as its bytes have come."""
    for block in _whole_lines(_texts(iter(chunks), encoding)):
        # Windows programs write CR CR LF when they translate a line end twice.
        block = io.StringIO(block.replace("\r\r\n", "\n"), newline=None).read()
        yield printable(_COLOUR_CODE.sub("", block).replace("\ufeff", ""))


def encode_legacy(text: str) -> bytes | None:
    """In the Windows code page that older programs read, if one holds the text and reads back."""
    for encoding in ("cp1252", "cp1251"):
        with suppress(UnicodeEncodeError):
            data = text.encode(encoding)
            if text.isascii() or decode(data) == decode(data, encoding):
                return data
    return None


def _guess(data: bytes) -> str:
    """chardet is shown only the words that are not ASCII: among tags and cards it overlooks them.

    A lone letter of a code page says nothing, and is left out too.
    """
    import chardet

    if 0 not in data:  # UTF-16 cannot be cut into words.
        data = b"\n".join(word for word in _WORD.findall(data) if not word.isascii())
    found = chardet.detect(data, include_encodings=_LIKELY, empty_input_encoding="cp1252")
    return (found["encoding"] or "utf-8").lower()


def _texts(chunks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    """A stream shows its encoding only where it stops being ASCII, which may be far in."""
    for chunk in chunks:
        if chunk.isascii() and 0 not in chunk and not encoding:
            yield chunk.decode()
            continue
        start = chunk + next(chunks, b"")  # The chunk may end within its first word.
        try:
            yield from codecs.iterdecode(
                chain([start], chunks), encoding or _guess(start), "replace"
            )
        except UnicodeError as error:  # Such as UTF-16, named for a file with no byte order mark.
            raise BridgeError("formats.cannot_read", cause=str(error)) from error


def _whole_lines(texts: Iterable[str]) -> Iterator[str]:
    unfinished = io.StringIO()
    for text in texts:
        # A final CR may be the first half of a line end.
        end = (text.rfind("\n") + 1) or (text.rstrip("\r").rfind("\r") + 1)
        if end:
            yield unfinished.getvalue() + text[:end]
            unfinished = io.StringIO()
        unfinished.write(text[end:])
        if unfinished.tell() > limits.LONGEST_LINE:
            raise LimitError("formats.long_line", megabytes=limits.LONGEST_LINE // limits.MEGABYTE)
    if unfinished.tell():
        yield unfinished.getvalue()
