"""The open list of problems, with search."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Input, Static

from tui_bridge.study.finding import Search
from tui_bridge.study.progress import PracticeProgress
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import Pane
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.labels import label
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import TextInput, plain

_JOB = "list-search"
_BATCH = 2000


async def search_list(app: Studio) -> None:
    cast(ProblemPane, await app.show_pane("problems")).begin_search()


class ProblemPane(Pane):
    """The cursor is the problem on the table, so the table is the preview."""

    KEY_GROUP = "problems"
    DEFAULT_CSS = "ProblemPane > Static { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self) -> None:
        super().__init__()
        self._heading = Static(classes="muted")
        self._rows = Rows(self._draw_row)
        self._query = TextInput(classes="hidden")
        self._search = Search(self.tr)
        self._results = PracticeProgress().results()
        self._shown: Sequence[int] = ()
        """The places in the list of the problems that the search lets through."""
        self._searched = 0
        """How much of the list the latest search was given."""

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._rows, self._query)

    def on_mount(self) -> None:
        self.settings_changed()

    def settings_changed(self) -> None:
        self._query.placeholder = self.tr("library.search")
        self._search = Search(self.tr)
        self._sift()

    def session_changed(self, change: Change) -> None:
        if Change.MODE in change:
            self._results = PracticeProgress().results()
        if Change.READ_ON in change:
            self._sift_on()
        elif Change.LIST in change:
            self._sift()
        elif change & (Change.PROBLEM | Change.MODE):
            self._show(self._shown)

    def begin_search(self) -> None:
        self._query.remove_class("hidden")
        self.screen.set_focus(self._query)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "clear_search" or not self._query.has_class("hidden")

    def action_clear_search(self) -> None:
        self.screen.set_focus(self._rows)
        self._query.value = ""
        self._query.add_class("hidden")

    async def action_open(self) -> None:
        await self.studio.show_pane("table")

    def on_rows_chosen(self) -> None:
        self.studio.spawn(self.action_open())

    def on_rows_moved(self, event: Rows.Moved) -> None:
        if event.row < len(self._shown):
            self.session.select(self._shown[event.row])

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        self._sift()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        """Go to the first match, as soon as there is one."""
        event.stop()
        self.screen.set_focus(self._rows)
        self._sift(then_select=True)

    def _sift_on(self) -> None:
        """What has been read since is searched in its turn, and the rows so far stay."""
        job = self.studio.jobs.get(_JOB)
        if not job:
            self._sift()
        elif job.state == "done" and self._searched < len(self.session.entries):
            self._sift(first=self._searched)
        else:
            self._show(self._shown)

    def _sift(self, then_select: bool = False, first: int = 0) -> None:
        words, search = Search.words(self._query.value), self._search
        if not words:
            self.studio.jobs.drop(_JOB)
            self._show(range(len(self.session.entries)))
            return
        entries, earlier = list(self.session.entries), self._shown if first else ()
        self._searched = len(entries)

        def matches(stop: Stop) -> Iterator[list[int]]:
            found = list(earlier)
            for start in range(first, len(entries) + 1, _BATCH):
                stop.check()
                places = range(start, min(start + _BATCH, len(entries)))
                found += (place for place in places if search.finds(words, entries[place].problem))
                yield list(found)

        def take(found: list[int]) -> None:
            nonlocal then_select
            self._show(found)
            if then_select and found and self._rows.cursor is None:
                self._rows.move_to(0)
            then_select = then_select and not found

        # Until the first results come, the old rows must not point past a list that has shrunk.
        self._show(self._shown[: bisect_left(self._shown, len(entries))])
        job = self.start_job(
            _JOB, matches, take, on_done=lambda _: self._sift_on(), latest_only=True
        )
        if then_select:
            job.hold_keys(to_the_end=True, is_brief=True)

    def _show(self, shown: Sequence[int]) -> None:
        session, self._shown = self.session, shown
        row = bisect_left(shown, session.index)
        self._rows.show(len(shown), row if session.index in shown[row : row + 1] else None)
        total = len(session.entries)
        if Search.words(self._query.value):
            heading = self.tr("library.found", found=len(shown), total=total)
        else:
            heading = f"{min(session.index + 1, total)}/{total} {session.title}"
        self._heading.update(plain(heading))

    def _draw_row(self, row: int) -> Text:
        entries, place = self.session.entries, self._shown[row]
        if place >= len(entries):
            return Text()
        number = f"{place + 1:>{len(str(len(entries)))}}"
        tells_all = not (self.session.mode or self.session.is_unspoiled)
        problem = entries[place].problem
        if self.session.mode and self.session.mode.HIDES_COMMENTS:
            problem = replace(problem, comment="")
        text = label(problem, self._results, self, tells_all)
        return Text.assemble((number, self.painter.style("muted")), text)
