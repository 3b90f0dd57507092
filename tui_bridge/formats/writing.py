"""Problems to files. Whatever a format has no place for comes back as messages."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO

from tui_bridge.formats.decoding import encode_legacy
from tui_bridge.formats.losses import Losses
from tui_bridge.formats.registry import ALL_FORMATS, Format, format_of
from tui_bridge.formats.replacing.guard import guarded
from tui_bridge.game import Problem
from tui_bridge.support.errors import BridgeError, MalformedError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import printable

_LINES_AT_A_TIME = 4096


def write_file(
    path: Path | str,
    problems: Iterable[Problem],
    format: str | None = None,
    stop: Stop | None = None,
) -> list[Message]:
    """Replace the file atomically, in the named format or else that of its extension.

    If the old file held more, it is kept as a backup, and the last message says so.
    """
    path, losses = Path(path), Losses()
    backups: list[Message] = []
    chosen = _named(format) if format else format_of(path)
    if not chosen:
        raise MalformedError(Message("formats.unknown_extension", file=str(path)))
    with guarded(path, backups.append, stop) as stream:
        stream.writelines(_encoded(problems, chosen, losses))
    return losses.messages() + backups


def write_stream(stream: IO[bytes], problems: Iterable[Problem], format: str) -> list[Message]:
    losses = Losses()
    for block in _encoded(problems, _named(format), losses):
        stream.write(block)
    return losses.messages()


def to_bytes(problems: Iterable[Problem], format: str) -> tuple[bytes, list[Message]]:
    losses = Losses()
    return b"".join(_encoded(problems, _named(format), losses)), losses.messages()


def to_text(problems: Iterable[Problem], format: str) -> tuple[str, list[Message]]:
    """With plain line ends, as for a screen or a clipboard."""
    losses = Losses()
    return "".join(_blocks(problems, _named(format), losses, "\n")), losses.messages()


def _named(name: str) -> Format:
    if name not in ALL_FORMATS:
        raise MalformedError("formats.unknown_format", text=name, names=", ".join(ALL_FORMATS))
    return ALL_FORMATS[name]


def _encoded(problems: Iterable[Problem], format: Format, losses: Losses) -> Iterator[bytes]:
    blocks = _blocks(problems, format, losses, format.line_end)
    if not format.is_legacy:
        yield from map(str.encode, blocks)
        return
    # Plain ASCII is the same in every code page, so only what follows it waits for the choice.
    text = ""
    for block in blocks:
        if block.isascii():
            yield block.encode()
        else:
            text = "".join([block, *blocks])
    if (data := encode_legacy(text)) is None:
        losses.change("encoding")
    yield text.encode() if data is None else data


def _blocks(
    problems: Iterable[Problem], format: Format, losses: Losses, line_end: str
) -> Iterator[str]:
    count = 0

    def counted() -> Iterator[Problem]:
        nonlocal count
        for problem in problems:
            count += 1
            yield problem

    lines = format.write(counted(), losses)
    while block := list(islice(lines, _LINES_AT_A_TIME)):
        if format.line_end:
            yield printable("\n".join([*block, ""])).replace("\n", line_end)
        else:
            yield "".join(block)
    if count and losses.skipped == count:
        raise BridgeError("formats.nothing_fits", cause=losses.messages()[0])
