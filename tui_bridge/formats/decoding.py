"""From bytes to text, whatever program or country they come from."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from tui_bridge.formats import limits
from tui_bridge.support.errors import BridgeError, LimitError, Message
from tui_bridge.support.text import printable

_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_PLAIN_BYTES = bytes(range(32, 127)) + b"\t\r\n"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
_DECLARED = re.compile(rb"^%.{0,80}charset=((?:windows-|cp)\d+|iso-8859-\d+|koi8-\w)", re.M | re.I)
# Russian words are all high bytes, while Western accents stand among plain letters.
_CYRILLIC_PAIR = re.compile(rb"(?<![A-Za-z])[\xa8\xb8\xc0-\xff]{2}(?![A-Za-z])")
_ACCENT = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")


def decode(data: bytes) -> str:
    """The text, with `\\n` for line ends and no control characters."""
    return "".join(decode_blocks([data]))


def read_file_text(path: Path, limit: int = limits.MOST_BYTES) -> str:
    try:
        limits.check_size(path.stat().st_size, limit)
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
        limits.check_size(len(data), limit)
    except OSError as error:
        raise BridgeError(unreadable(error).at(str(path))) from error
    except LimitError as error:
        raise LimitError(error.message.at(str(path))) from None
    return decode(data)


def unreadable(error: OSError) -> Message:
    if isinstance(error, FileNotFoundError):
        return Message("formats.no_such_file")
    return Message("formats.cannot_read", {"cause": error.strerror or str(error)})


def is_text(head: bytes) -> bool:
    start = head[:1024].rstrip(b"\0")
    return start.count(0) * 20 <= len(start) or _wide_encoding(head) is not None


def decode_blocks(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text in blocks of whole lines, each as soon as its bytes have come."""
    rest = iter(chunks)
    head = next(rest, b"")
    narrow: Iterable[bytes] = chain([head], rest)
    if wide := _wide_encoding(head):
        narrow = (text.encode() for text in codecs.iterdecode(narrow, wide, errors="replace"))
    decoder = _Decoder()
    return map(decoder.decode, _whole_lines(narrow))


def encode_legacy(text: str) -> bytes | None:
    """In the Windows code page that older programs read, if one holds the text."""
    for encoding in ("cp1252", "cp1251"):
        with suppress(UnicodeEncodeError):
            data = text.encode(encoding)
            if text.isascii() or decode(data) == decode(text.encode()):
                return data
    return None


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[0:400:2], head[1:400:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros) and letters.count(0) * 20 < len(letters):
            return encoding
    return None


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    unfinished = bytearray()
    for chunk in chunks:
        # A final CR may be the first half of a line end.
        end = (chunk.rfind(b"\n") + 1) or (chunk.rstrip(b"\r").rfind(b"\r") + 1)
        if end:
            yield bytes(unfinished) + chunk[:end]
            unfinished.clear()
        unfinished += chunk[end:]
        if len(unfinished) > limits.LONGEST_LINE:
            raise LimitError("formats.long_line", megabytes=limits.LONGEST_LINE // limits.MEGABYTE)
    if unfinished:
        yield bytes(unfinished)


class _Decoder:
    """UTF-8 where it fits, and elsewhere the code page that the words so far speak for."""

    def __init__(self) -> None:
        self._declared: str | None = None
        self._cyrillic_lead = 0

    def decode(self, block: bytes) -> str:
        block = block.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if b"charset=" in block:
            self._note_declaration(block)
        if not block.translate(None, _PLAIN_BYTES):
            return block.decode("ascii")
        block = block.replace(codecs.BOM_UTF8, b"")
        try:
            text = block.decode()
        except UnicodeDecodeError:
            text = self._decode_mixed(block.split(b"\n"))
        return printable(_COLOUR_CODE.sub("", text))

    def _note_declaration(self, block: bytes) -> None:
        # Latin-1 is declared out of habit, over any text.
        if (match := _DECLARED.search(block)) and not match[1].endswith(b"8859-1"):
            with suppress(LookupError):
                self._declared = codecs.lookup(match[1].decode("latin-1")).name

    def _decode_mixed(self, lines: list[bytes]) -> str:
        """Line by line, as files of two encodings get joined into one."""
        texts = [_from_utf8(line) for line in lines]
        legacy = b"\n".join(line for line, text in zip(lines, texts, strict=True) if text is None)
        self._cyrillic_lead += len(_CYRILLIC_PAIR.findall(legacy)) - len(_ACCENT.findall(legacy))
        encoding = self._declared or ("cp1251" if self._cyrillic_lead > 0 else "cp1252")
        return "\n".join(
            line.decode(encoding, errors="replace") if text is None else text
            for line, text in zip(lines, texts, strict=True)
        )


def _from_utf8(line: bytes) -> str | None:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return None
