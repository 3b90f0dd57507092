"""What the user has solved. It is kept in one JSON file that several running copies share."""

from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.atomic import set_aside
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, NewerVersionError, Store

VERSION = 1
_LOCK_SECONDS = 10


class Result(StrEnum):
    """From worst to best."""

    FAILED = "failed"
    HELPED = "helped"
    """Solved after a hint or a mistake."""
    SOLVED = "solved"

    @property
    def is_solved(self) -> bool:
        return self is not Result.FAILED


_RESULTS = list(Result)


class Standing(NamedTuple):
    result: Result
    """The best so far."""
    attempts: int
    tried_since: int
    """How many other problems have been tried since this one last was."""


class PracticeProgress:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "progress.json"
        self._store = Store(self.path, VERSION)

    def results(self) -> dict[str, Result]:
        """The best result of each problem tried, by id; none from a file that is damaged."""
        return {id_: standing.result for id_, standing in self.standings().items()}

    def standings(self) -> dict[str, Standing]:
        """The file lists the problems in the order in which they were last tried."""
        try:
            records = self._read(even_newer=True)["problems"].items()
        except (OSError, *SIGNS_OF_DAMAGE):
            return {}
        return {
            id_: Standing(Result(record["result"]), max(1, _attempts(record)), len(records) - place)
            for place, (id_, record) in enumerate(records, 1)
            if record.get("result") in _RESULTS
        }

    def record(self, problem_id: str, result: Result) -> Message | None:
        """Add an attempt. Returns a notice if a damaged file had to be set aside."""
        from filelock import FileLock

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # The file is read again under the lock, so that another copy's results stay.
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                stored, notice = self._read_or_start_anew()
                record = stored["problems"].pop(problem_id, {})
                _add_attempt(record, result)
                stored["problems"][problem_id] = record
                self._store.write(stored)
        except NewerVersionError:
            raise BridgeError("progress.newer", path=str(self.path)) from None
        except OSError as error:
            cause = error.strerror or str(error)
            raise BridgeError("support.cannot_write", path=str(self.path), cause=cause) from error
        return notice

    def _read(self, even_newer: bool = False) -> dict[str, Any]:
        stored = self._store.read(even_newer) or {"problems": {}}
        if not all(isinstance(record, dict) for record in stored["problems"].values()):
            raise ValueError(self.path)
        return stored

    def _read_or_start_anew(self) -> tuple[dict[str, Any], Message | None]:
        try:
            return self._read(), None
        except SIGNS_OF_DAMAGE:
            aside = set_aside(self.path)
            return self._read(), Message("progress.damaged", {"path": str(aside)})


def _add_attempt(record: dict[str, Any], result: Result) -> None:
    before = record.get("result")
    known = [result, Result(before)] if before in _RESULTS else [result]
    record["result"] = max(known, key=_RESULTS.index)
    record["attempts"] = _attempts(record) + 1


def _attempts(record: dict[str, Any]) -> int:
    count = record.get("attempts")
    return count if isinstance(count, int) else 0
