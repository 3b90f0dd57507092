"""The library and the user's own folders as one tree, with a preview, search and filters."""

from collections.abc import Iterator
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Static

from tui_bridge.formats import Entry
from tui_bridge.game import Problem
from tui_bridge.study.finding import Filters, Search, is_solved
from tui_bridge.study.library import Collection, Section, library_folder, own_folder
from tui_bridge.study.progress import PracticeProgress
from tui_bridge.support.errors import MalformedError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dialogs import ask_text
from tui_bridge.ui.files.paths import is_folder, typed_path
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.state import session
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.filters import ask_filters, name_filters
from tui_bridge.ui.study.labels import is_set, preview
from tui_bridge.ui.study.practice import start_practice
from tui_bridge.ui.study.tree import LibraryTree, TreeState
from tui_bridge.ui.widgets.fields import TextInput

_JOB = "library"


def open_library(app: Studio) -> None:
    """The browser opens as it was left."""
    app.push_screen(LibraryScreen(app.kept(TreeState, TreeState)))


class LibraryScreen(FullScreen[None]):
    KEY_GROUP = "library"
    TITLE_KEY = "library.title"
    DEFAULT_CSS = """
    LibraryScreen #sections { width: 1fr; max-width: 64; }
    LibraryScreen #preview { width: 1fr; padding-left: 1; }
    """

    def __init__(self, state: TreeState) -> None:
        super().__init__()
        self._state = state
        self._tree = LibraryTree(state)
        self._query = TextInput(state.query)
        self._preview = Static()
        self._search = Search(self.tr)
        self._collections = {library_folder(): state.library}

    def compose_body(self) -> ComposeResult:
        with Horizontal(classes="columns"):
            yield Vertical(self._tree, self._query, id="sections")
            yield VerticalScroll(self._preview, id="preview", can_focus=False)

    def on_mount(self) -> None:
        self._tree.results = PracticeProgress().results()
        self.settings_changed()
        self._wait_for_sections()

    def settings_changed(self) -> None:
        self._query.placeholder = self.tr("library.search")
        self._search = Search(self.tr)
        self._sift()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self._state.query:
            self._state.query = event.value
            self._sift()

    def on_input_submitted(self) -> None:
        self._wait_for_sections()
        self.set_focus(self._tree)

    def on_rows_chosen(self) -> None:
        self.studio.spawn(self.action_open())

    def leave(self) -> None:
        if self.focused is self._query:
            self._query.value = ""
            self.set_focus(self._tree)
        else:
            self.dismiss(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "remove_folder":
            return str(self._tree.root) in self.preferences.folders
        return action not in ("open", "study", "practise") or self._tree.row is not None

    async def action_open(self) -> None:
        row = self._tree.row
        if row and row.entry:
            await self._open(practising=is_set(row.entry.problem))
        else:
            self._tree.toggle()

    async def action_study(self) -> None:
        await self._open(practising=False)

    async def action_practise(self) -> None:
        await self._open(practising=True)

    def action_search(self) -> None:
        self.set_focus(self._query)

    async def action_filter(self) -> None:
        if filters := await ask_filters(self.studio, self._state.filters):
            self._state.filters = filters
            self._sift()
            self._wait_for_sections()

    async def action_add_folder(self) -> None:
        title = self.tr("keys.library.add_folder")
        if typed := await ask_text(self.studio, title, str(Path.cwd()), check=_folder_named):
            folders = (*self.preferences.folders, str(_folder_named(typed)))
            self.studio.set_preferences(folders=tuple(dict.fromkeys(folders)))

    def action_remove_folder(self) -> None:
        """Only from the tree: its files stay."""
        kept = (folder for folder in self.preferences.folders if folder != str(self._tree.root))
        self.studio.set_preferences(folders=tuple(kept))

    async def _open(self, practising: bool) -> None:
        """List the section under the cursor, at that problem or its first unsolved."""
        row, app = self._tree.row, self.studio
        entries = list(row.section.all_entries()) if row else []
        if not row or not entries or not await app.may_discard():
            return
        unsolved = (entry for entry in entries if not is_solved(entry.problem, self._tree.results))
        chosen = row.entry or next(unsolved, entries[0])
        index = next(place for place, entry in enumerate(entries) if entry is chosen)
        app.session.set_mode(None)
        title, is_unspoiled = (
            self._tree.title_of(row.section),
            practising and not chosen.problem.task,
        )
        app.session.open(map(_listed, entries), title, index, is_unspoiled=is_unspoiled)
        self.dismiss(None)
        if practising and app.session.position:
            await start_practice(app, chosen.problem)
        else:
            await app.show_pane("table")

    def _sift(self) -> None:
        state, search, results = self._state, self._search, self._tree.results
        roots = dict.fromkeys(
            (library_folder(), own_folder(), *map(Path, self.preferences.folders))
        )
        collections = [self._collections.setdefault(root, Collection(root)) for root in roots]
        words, filters = Search.words(state.query), state.filters

        def admits(problem: Problem) -> bool:
            return filters.admit(problem, results) and search.finds(words, problem)

        def sections(stop: Stop) -> Iterator[list[Section]]:
            done: list[Section] = []
            for collection in collections:
                done.append(collection.tree(admits, results, stop))
                yield list(done)

        self.set_heading(name_filters(filters, self.tr))
        self.set_status(self.tr("common.working"))
        self.start_job(_JOB, sections, self._take, on_done=self._sifted)

    def _wait_for_sections(self) -> None:
        """Not after each letter of a search, as that would slow the typing."""
        if job := self.studio.jobs.get(_JOB):
            job.hold_keys(is_brief=True)

    def _take(self, roots: list[Section]) -> None:
        is_narrowed = bool(self._state.query.strip()) or self._state.filters != Filters()
        self._tree.show_sections(roots, unfold_all=is_narrowed)
        self._show_preview()

    def _sifted(self, job: Job[list[Section]]) -> None:
        faults = [fault for found in self._collections.values() for fault in found.faults]
        if job.state != "done":
            self.set_status(self.tr("common.stopped"))
        elif faults:
            self.set_status(self.tr("library.faults", count=len(faults), first=faults[0]))
        else:
            self.set_status("")

    @on(LibraryTree.Moved)
    def _show_preview(self) -> None:
        row = self._tree.row
        if row and row.entry:
            self._preview.update(preview(row.entry.problem, self._tree.results, self))
        else:
            self._preview.update(self.painter.prose(self._tree.about(row.section) if row else ""))
        self.refresh_keys()


def _listed(entry: Entry) -> session.Entry:
    return session.Entry(entry.problem, Path(entry.file) if entry.file else None)


def _folder_named(text: str) -> Path:
    path = typed_path(text)
    if not text.strip() or not is_folder(path):
        raise MalformedError("library.no_folder", path=text)
    return path.resolve()
