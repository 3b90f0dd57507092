"""Writing a file so that a reader, or a crash, sees the old one or the new one and no mixture."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from tui_bridge.support.errors import BridgeError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream that becomes `path` if the block ends well; otherwise the old file stays."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            with path.open("wb") as stream:
                yield stream
        else:
            with _draft_of(_real_place(path)) as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = error.strerror or str(error)
        raise BridgeError("support.cannot_write", path=str(path), cause=cause) from error


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace `path` with `content`; text is written as UTF-8 with its line ends untouched."""
    with replacing(path) as stream:
        stream.write(content.encode() if isinstance(content, str) else content)


def set_aside(path: Path, suffix: str = "") -> Path:
    """Rename a damaged file to a free name like `progress.damaged-1`. Raises `OSError`."""
    names = (path.with_suffix(f".damaged-{number}{suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def _real_place(path: Path) -> Path:
    """Where links lead. Raises only `OSError`, which `Path.resolve` does not promise."""
    try:
        with suppress(FileNotFoundError):
            path.stat()
    except ValueError as error:
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL)) from error
    return path.resolve()


@contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
