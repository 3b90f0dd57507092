"""Writing a file so that a reader, or a crash, sees the old one or the new one and no mixture."""

import errno
import filecmp
import os
import re
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from tui_bridge.support.errors import BridgeError

LastLook = Callable[[Path, Path], None]
_BACKUP_NAME = re.compile(r".+\.\d+\.bak")
_unfinished: set[Path] = set()
_starting = threading.Lock()


@contextmanager
def replacing(path: Path, last_look: LastLook | None = None) -> Iterator[BinaryIO]:
    """A stream that becomes `path` if the block ends well; otherwise the old file stays.

    `last_look` is shown the old file, if there is one, and the finished draft that will replace it.
    """
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            with path.open("wb") as stream:
                yield stream
        else:
            with _draft_of(_real_place(path), last_look) as stream:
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


def keep_backup(path: Path) -> Path:
    """A copy such as `club.pbn.1.bak`. An earlier one is never replaced, but serves if alike."""
    for number in count(1):
        backup = path.with_name(f"{path.name}.{number}.bak")
        try:
            with _unfinished_file(backup) as stream, path.open("rb") as old:
                shutil.copymode(path, backup)
                shutil.copyfileobj(old, stream)
                _close_on_disk(stream)
            break
        except FileExistsError:
            is_copy = backup.is_file() and not backup.is_symlink()
            if is_copy and filecmp.cmp(path, backup, shallow=False):
                break
    return backup


def is_backup(path: Path) -> bool:
    return bool(_BACKUP_NAME.fullmatch(path.name))


def abandon_writing() -> None:
    """For a process that ends at once: remove its half-written files, and let it start no more."""
    _starting.acquire()
    for path in list(_unfinished):
        with suppress(OSError):
            path.unlink()


def _real_place(path: Path) -> Path:
    """Where links lead. Raises only `OSError`, which `Path.resolve` does not promise."""
    try:
        with suppress(FileNotFoundError):
            path.stat()
    except ValueError as error:
        raise OSError(errno.EINVAL, os.strerror(errno.EINVAL)) from error
    return path.resolve()


@contextmanager
def _draft_of(target: Path, last_look: LastLook | None) -> Iterator[BinaryIO]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    with _unfinished_file(draft) as stream:
        yield stream
        _close_on_disk(stream)
        if target.exists():
            shutil.copymode(target, draft)
            if last_look:
                last_look(target, draft)
        draft.replace(target)


@contextmanager
def _unfinished_file(path: Path) -> Iterator[BinaryIO]:
    """A file that did not exist, and is removed again unless the block ends well."""
    with _starting:
        stream = path.open("xb")
        _unfinished.add(path)
    try:
        with stream:
            yield stream
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    finally:
        with _starting:
            _unfinished.discard(path)


def _close_on_disk(stream: BinaryIO) -> None:
    stream.flush()
    os.fsync(stream.fileno())
    stream.close()
