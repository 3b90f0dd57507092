"""Where unsaved work lies on disk: files of JSON lines, each with a version on its first line.

Every running copy of the app has a store of its own and holds its lock. The system frees a lock
however a process ends, so a store whose lock can be taken was left behind.
"""

import json
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.atomic import replacing
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, is_newer

VERSION = 1
Slot = Literal["changes", "list", "form", "movement", "evening", "sheet"]
SLOTS: tuple[Slot, ...] = ("changes", "list", "form", "movement", "evening", "sheet")


def unsaved_folder() -> Path:
    return data_folder() / "unsaved"


def json_line(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


class UnsavedStore:
    def __init__(self, name: str | None = None, folder: Path | None = None) -> None:
        self._stem = (folder or unsaved_folder()) / (name or secrets.token_hex(6))
        self._lock = FileLock(f"{self._stem}.lock", timeout=0, thread_local=False)

    def path(self, slot: Slot) -> Path:
        return Path(f"{self._stem}.{slot}.jsonl")

    @property
    def files(self) -> list[Path]:
        return [path for path in map(self.path, SLOTS) if path.exists()]

    @property
    def written(self) -> datetime:
        return datetime.fromtimestamp(max(path.stat().st_mtime for path in self.files))

    @property
    def is_newer(self) -> bool:
        """Whether a later release wrote it. Then it is neither read nor removed."""
        with suppress(OSError, *SIGNS_OF_DAMAGE):
            headings = (next(self.get(slot), {"version": VERSION}) for slot in SLOTS)
            return any(is_newer(heading["version"], VERSION) for heading in headings)
        return False

    def put(self, slot: Slot, heading: dict[str, Any], lines: Iterable[bytes] = ()) -> None:
        if not self.take():
            raise BridgeError("recovery.cannot_keep", path=str(self._stem.parent))
        with replacing(self.path(slot)) as stream:
            stream.write(json_line({"version": VERSION, **heading}))
            stream.writelines(lines)

    def get(self, slot: Slot) -> Iterator[Any]:
        """The heading and then each line; nothing if the slot is empty."""
        if not self.path(slot).exists():
            return
        with self.path(slot).open("rb") as stream:
            yield from map(json.loads, stream)

    def empty(self, *slots: Slot) -> None:
        if not self._lock.is_locked:
            return
        with suppress(OSError):
            for slot in slots:
                self.path(slot).unlink(missing_ok=True)
            if not self.files:
                for half_written in self._stem.parent.glob(f".{self._stem.name}.*"):
                    half_written.unlink()
                self.release()
                Path(self._lock.lock_file).unlink(missing_ok=True)

    def set_aside(self) -> None:
        """Keep files that cannot be read, but offer them no more."""
        with suppress(OSError):
            for path in self.files:
                path.rename(path.with_suffix(".damaged"))
        self.empty()

    def take(self) -> bool:
        """Whether the store is, or has now become, this process's."""
        with suppress(OSError):  # A lock that is held elsewhere times out with an OSError too.
            if not self._lock.is_locked:
                self._stem.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.acquire()
        return self._lock.is_locked

    def release(self) -> None:
        self._lock.release(force=True)


def abandoned_stores(folder: Path | None = None) -> Iterator[UnsavedStore]:
    """The stores that no running copy holds, newest first. Each comes taken."""
    ages = {}
    for path in (folder or unsaved_folder()).glob("*.jsonl"):
        with suppress(OSError):
            ages[path.name.partition(".")[0]] = path.stat().st_mtime
    for name in sorted(ages, key=ages.__getitem__, reverse=True):
        store = UnsavedStore(name, folder)
        if store.take() and store.files:
            yield store
        else:
            store.empty()
