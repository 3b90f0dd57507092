"""The files in a zip archive."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile, ZipInfo

from tui_bridge.formats import limits
from tui_bridge.support.errors import MalformedError

SIGNATURE = b"PK\3\4"
_FOLDER_OR_HIDDEN = re.compile(r"/$|(?:^|/)\.[^./]")


def files_in(data: bytes) -> list[tuple[str, Iterator[bytes]]]:
    """Each name with its content in chunks, in name order, but no hidden ones as macOS adds."""
    with _unpacking():
        archive = ZipFile(io.BytesIO(data))
    members = sorted(archive.infolist(), key=lambda member: member.filename)
    limits.check_size(sum(member.file_size for member in members), limits.MOST_BYTES)
    shown = [member for member in members if not _FOLDER_OR_HIDDEN.search(member.filename)]
    return [(member.filename, _content(archive, member)) for member in shown or members]


def _content(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    with _unpacking(), archive.open(member) as stream:
        while chunk := stream.read(limits.CHUNK):
            yield chunk


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Each method of compression has errors of its own.
        raise MalformedError("formats.bad_zip") from error
