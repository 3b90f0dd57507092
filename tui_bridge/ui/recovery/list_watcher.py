"""Watches the open list: for undo, for files that change under it, and for unsaved work."""

from pathlib import Path

from tui_bridge.ui.files.paths import is_file
from tui_bridge.ui.recovery.autosaver import Autosaver
from tui_bridge.ui.recovery.history import History
from tui_bridge.ui.recovery.unsaved import Stamp, UnsavedForm, UnsavedList, stamp_of
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio

_MOST_FAULTS_KEPT = 500


class ListWatcher:
    def __init__(self, app: Studio) -> None:
        self._app = app
        self.history = History(app.session.entries)
        self.stamps: dict[Path, Stamp] = {}
        self.own_writes: dict[Path, Stamp] = {}
        """The files that this list was saved to. While unchanged they hold nothing unread."""
        self.last_folder: Path | None = None
        self.form: UnsavedForm | None = None
        self.autosaver = Autosaver(app.warn)
        app.at_exit.append(self.autosaver.finish)
        self._follow(Change.LIST)
        app.session.subscribe(self._follow)

    def is_changed_on_disk(self, path: Path) -> bool:
        return path in self.stamps and stamp_of(path) not in (self.stamps[path], ())

    def mark_saved(self, path: Path) -> None:
        session = self._app.session
        # Every entry is made anew with its new origin, and that is no step to undo.
        history, self.history = self.history, History()
        session.mark_saved(path)
        history.rebase(session.entries)
        self.history = history

    def keep_form(self, form: UnsavedForm | None) -> None:
        if form != self.form:
            self.form = form
            self.autosaver.keep("form", form.heading() if form else None)

    def keep_list(self) -> None:
        self.autosaver.keep("list", self._unsaved_list() if self._app.session.dirty else None)

    def forget(self) -> None:
        """The user gave the edits up. They are kept again if they outlive that and change."""
        self.keep_form(None)
        self.autosaver.keep("list", None)

    def _follow(self, change: Change) -> None:
        if Change.LIST not in change:
            return
        session = self._app.session
        if Change.OPENED in change:
            self.stamps, self.own_writes = {}, {}
            self.autosaver.start_afresh()
        self.stamps = {p: self.stamps.get(p) or stamp_of(p) for p in session.paths}
        if Change.READ_ON in change:  # The copy of unsaved edits catches up when the reading ends.
            self.history.extend(session.entries[len(self.history.items) :])
            return
        if Change.OPENED in change:
            self.history = History(session.entries)
        else:
            self.history.record(session.entries)
        self.keep_list()

    def _unsaved_list(self) -> UnsavedList:
        session, tr = self._app.session, self._app.tr
        faults = [tr.tell(fault) for fault in session.faults[:_MOST_FAULTS_KEPT]]
        faults += [tr("app.reading_stopped")] if session.loading else []
        entries, stamps = list(session.entries), dict(self.stamps)
        # Only a plain file, read once, can be told by its stamp to give the same again.
        can_be_read_again = sum(map(is_file, stamps)) == len(session.paths)
        as_read = list(session.as_read) if can_be_read_again else []
        goes_on = session.loading and len(stamps) == len(session.paths) == 1
        return UnsavedList(entries, session.title, session.index, stamps, faults, as_read, goes_on)


def watcher_of(app: Studio) -> ListWatcher:
    return app.kept(ListWatcher, lambda: ListWatcher(app))
