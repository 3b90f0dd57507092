"""What the editors share: a live verdict, a question before leaving, and a copy on disk."""

from collections.abc import Mapping
from typing import ClassVar

from tui_bridge.game import GAMES, SEATS, Deal, Hand, Problem, Seat
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.editors.list_edits import add_after, put_edited
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.recovery.unsaved import UnsavedForm
from tui_bridge.ui.widgets.fields import plain


class Editor(FullScreen[None]):
    """Its whole state is `fields`, the texts as typed, so a half-finished one can be kept."""

    KEY_GROUP = "editor"
    KIND: ClassVar[str]

    def __init__(
        self, base: Problem | None, place: int, fields: Mapping[str, str] | None = None
    ) -> None:
        """`base` stands at `place` in the list. With None, a new problem goes after it."""
        super().__init__()
        self._is_new, self._place = base is None, place
        self.base = base or self._blank()
        self._untouched = self.fields_of(self.base)
        self.fields = {**self._untouched, **(fields or {})}

    def fields_of(self, problem: Problem) -> Mapping[str, str]:
        raise NotImplementedError

    def problem(self) -> Problem:
        """Raises a `BridgeError` that says what is still wrong."""
        raise NotImplementedError

    def verdict(self, problem: Problem) -> str:
        return self.tr("editor.ready")

    def on_mount(self) -> None:
        self.follow({})

    def follow(self, fields: Mapping[str, str]) -> None:
        """Take in what was typed."""
        self.fields = {**self.fields, **fields}
        base = None if self._is_new else self.base
        form = UnsavedForm(self.KIND, base, self._place, self.fields, self.session.paths)
        if self.is_active:
            watcher_of(self.studio).keep_form(form if self.fields != self._untouched else None)
        try:
            self.set_status(plain(self.verdict(self.problem()), self.painter.style("good")))
        except BridgeError as error:
            self.refuse(error.message)

    def action_accept(self) -> None:
        problem, listed = self.problem(), self.session.entries[self._place : self._place + 1]
        # After a recovery the list may be another one; then nothing in it is replaced.
        if not self._is_new and listed and listed[0].problem.deal == self.base.deal:
            put_edited(self.studio, self._place, problem)
        else:
            add_after(self.studio, self._place, [problem])
        self._close()

    async def leave(self) -> None:
        is_changed = self.fields != self._untouched
        if not is_changed or await confirm(self.studio, self.tr("editor.discard")):
            self._close()

    def _close(self) -> None:
        self._untouched = self.fields
        watcher_of(self.studio).keep_form(None)
        self.dismiss(None)

    def _blank(self) -> Problem:
        has_four = GAMES[self.preferences.game].players == len(SEATS)
        return Problem(Deal((Hand(),) * len(SEATS), None if has_four else Seat.SOUTH))
