"""The one way to replace a file that a user named: what the new one lacks stays in a backup."""

import filecmp
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import BinaryIO

from tui_bridge.formats import limits
from tui_bridge.formats.replacing.comparing import NOT_COMPARED, lost_content
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.support.store.atomic import keep_backup, replacing

Tell = Callable[[Message], object]
MOST_COMPARED = 32 * limits.MEGABYTE
"""Comparing takes many times a file's size in memory, and a backup only its size on disk."""


def guarded(path: Path, tell: Tell, stop: Stop | None = None) -> AbstractContextManager[BinaryIO]:
    """A stream that becomes `path`. If that takes a backup, `tell` hears where it is and why."""

    def keep_if_needed(old: Path, draft: Path) -> None:
        if loss := next(_lost_to_draft(old, draft, stop), None):
            backup = keep_backup(old)
            shown = backup if path.is_symlink() else path.with_name(backup.name)
            tell(Message("formats.backed_up", {"backup": str(shown), "loss": loss}, str(path)))

    return replacing(path, keep_if_needed)


def write_guarded(path: Path, content: bytes | str, tell: Tell, stop: Stop | None = None) -> None:
    with guarded(path, tell, stop) as stream:
        stream.write(content.encode() if isinstance(content, str) else content)


def lost_by_rewriting(
    path: Path, rewrite: Callable[[bytes], bytes], stop: Stop | None = None
) -> list[Message]:
    """What reading a file and writing it back would drop. An editor asks about just that."""
    try:
        if path.stat().st_size > MOST_COMPARED:
            return [NOT_COMPARED]
        old = path.read_bytes()
        return list(lost_content(old, rewrite(old), stop))
    except (OSError, BridgeError):
        return [NOT_COMPARED]


def refuse_own_input(report: Path, sources: Iterable[str | Path]) -> None:
    """A report holds nothing that it was made from, so writing it there is always a slip."""
    for source in sources:
        with suppress(OSError, ValueError):
            read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
            if report.is_file() and os.path.samestat(read, report.stat()):
                raise BridgeError("formats.own_input", path=str(report))


def _lost_to_draft(old: Path, draft: Path, stop: Stop | None) -> Iterator[Message]:
    if not old.stat().st_size or filecmp.cmp(old, draft, shallow=False):
        return iter(())
    if max(old.stat().st_size, draft.stat().st_size) > MOST_COMPARED:
        return iter([NOT_COMPARED])
    return lost_content(old.read_bytes(), draft.read_bytes(), stop)
