"""Reading files in a thread, so that the first board shows while the rest is still being read."""

import gc
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from tui_bridge.settings.language import Language
from tui_bridge.support.errors import Message
from tui_bridge.support.folders import shipped_folder
from tui_bridge.support.stop import Stop
from tui_bridge.ui.files.paths import exists
from tui_bridge.ui.input.registry import resolve
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.state.session import Change, Entry
from tui_bridge.ui.studio import Studio

JOB = "loading"
_SECONDS_A_BATCH = 0.25
_MOST_TRACED = 5000
"""Problems make no cycles, and tracing a long list for them would hold up the screen."""
_FAULTS_IN_A_NOTICE = 2
_CUT_SHORT = Message("app.reading_stopped")
"""As a fault, it keeps a save from taking the list for all that its file holds."""


@dataclass
class Batch:
    entries: list[Entry] = field(default_factory=list)
    faults: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def samples_folder() -> Path:
    return shipped_folder("library") / "samples"


def told_faults(faults: Sequence[Message], tr: Language, most: int = _FAULTS_IN_A_NOTICE) -> str:
    """A line for each of the first few, and a count of the rest."""
    lines = [tr.tell(fault) for fault in faults[:most]]
    if more := len(faults) - len(lines):
        lines.append(tr("app.more_faults", count=more))
    return "\n".join(lines)


def open_paths(
    app: Studio,
    paths: Sequence[str | Path],
    add: bool = False,
    encoding: str | None = None,
    is_unspoiled: bool = False,
) -> None:
    async def open_if_allowed() -> None:
        if add or await app.may_discard():
            Loading(app, paths, add, encoding, is_unspoiled).start()

    app.spawn(open_if_allowed())


class Loading:
    """One reading of some sources. The open list stays until there is a problem to replace it."""

    def __init__(
        self,
        app: Studio,
        sources: Sequence[str | Path],
        add: bool = False,
        encoding: str | None = None,
        is_unspoiled: bool = False,
    ) -> None:
        self._app, self._session, self._sources, self._add = app, app.session, sources, add
        self._paths = tuple(Path(source).absolute() for source in sources if exists(source))
        self._encoding, self._is_unspoiled = encoding, is_unspoiled
        self._faults: list[Message] = []
        self._warnings: list[Message] = []
        self._has_begun = False

    def start(self) -> None:
        app, session = self._app, self._session
        if session.loading and (earlier := app.jobs.get(JOB)) and earlier.latest:
            # The open list is cut short, and stays open if these are added or cannot be read.
            session.faults.append(_CUT_SHORT)
            if self._add:
                app.say(_CUT_SHORT, "warning")
        session.loading = True
        app.table.on_change()
        app.jobs.start(JOB, self._read, self._take, on_done=self._end, owner=app.main).hold_keys(
            is_brief=True
        )

    def _read(self, stop: Stop) -> Iterator[Batch]:
        from tui_bridge.formats import read_sources

        batch, due = Batch(), 0.0
        for found in read_sources(self._sources, stop, self._encoding):
            if isinstance(found, Message):
                batch.faults.append(found)
            else:
                batch.entries.append(Entry(found.problem, _origin(found.file)))
                batch.warnings += found.warnings
            if batch.entries and time.monotonic() >= due:
                yield batch
                batch, due = Batch(), time.monotonic() + _SECONDS_A_BATCH
        yield batch

    def _take(self, batch: Batch) -> None:
        session = self._session
        if not session.loading:  # Another list was opened meanwhile.
            self._app.jobs.drop(JOB)
            return
        self._faults += batch.faults
        self._warnings += batch.warnings
        if self._has_begun:
            session.extend(batch.entries)
            if len(session.entries) > _MOST_TRACED:
                gc.freeze()
        elif batch.entries:
            self._has_begun = True
            self._begin(batch.entries)
        # Recovery reads these again, and would guess their encoding.
        if not self._add and not self._encoding and len(self._paths) == len(self._sources):
            session.as_read += batch.entries

    def _begin(self, entries: list[Entry]) -> None:
        session = self._session
        if self._add:
            session.paths += self._paths
            session.extend(entries)
            session.select(len(session.entries) - len(entries))
        else:
            session.open(entries, self._title(), paths=self._paths, is_unspoiled=self._is_unspoiled)
            session.encoding = self._encoding
            if self._is_unspoiled:
                resolve("tui_bridge.ui.study.practice:practise_as_set")(self._app)
        session.loading = True

    def _title(self) -> str:
        if self._paths == (samples_folder(),):
            return self._app.tr("app.samples")
        return ", ".join(path.name for path in self._paths)

    def _end(self, job: Job[Batch]) -> None:
        app, session = self._app, self._session
        if job.state != "done":
            self._faults.append(_CUT_SHORT)
        session.loading = False
        if self._has_begun or not session.entries:
            session.faults += self._faults
        session.announce(Change.LIST)
        if (messages := self._faults + self._warnings) or not self._has_begun:
            app.say(told_faults(messages, app.tr) or app.tr("app.nothing_read"), "warning")


@lru_cache(maxsize=64)
def _origin(file: str | None) -> Path | None:
    return Path(file).absolute() if file and exists(file) else None
