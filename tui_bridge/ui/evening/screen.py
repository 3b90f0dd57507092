"""Result entry: one line to type in, and a cursor that moves on to what is still missing."""

import re
from collections.abc import Awaitable, Iterator
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from tui_bridge.analysis.evening.doubts import doubt
from tui_bridge.analysis.evening.lines import Spot, spots, with_names, with_result
from tui_bridge.analysis.evening.typed import typed_result
from tui_bridge.analysis.tables.solving import solve_tables
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.compute.runner import Runner
from tui_bridge.game.event import Entrant, Event
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.movements.evening import Evening
from tui_bridge.publish.results.wording import contract_text, figure
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import one_line
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.evening import files, forms
from tui_bridge.ui.evening.cursor import Cursor, Line
from tui_bridge.ui.evening.panel import EntryPanel
from tui_bridge.ui.evening.scorebook import Scorebook
from tui_bridge.ui.results.screen import show_event
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import plain

_TABLES = "evening.tables"
_JUMP = re.compile(r"([br]) ?(\d{1,4})", re.IGNORECASE)
_WITHOUT_AN_EVENING = {"new", "open", "undo", "redo", "leave"}


def open_evening(app: Studio) -> None:
    app.push_screen(EveningScreen(_scorebook(app)))


async def score_movement(app: Studio, evening: Evening) -> None:
    book = _scorebook(app)
    before = book.value
    await files.start(app, book, evening)
    if book.value is not before:
        open_evening(app)


def _scorebook(app: Studio) -> Scorebook:
    def recovered() -> Scorebook:
        book = Scorebook(app.warn)
        app.at_exit.append(book.autosaver.finish)
        if book.recover():
            app.say(app.tr("evening.recovered"))
        return book

    return app.kept(Scorebook, recovered)


class EveningScreen(FullScreen[None]):
    KEY_GROUP = "evening"
    TITLE_KEY = "keys.evening.group"

    def __init__(self, book: Scorebook) -> None:
        super().__init__()
        self._book, self._panel, self._welcome = book, EntryPanel(), Static(classes="padded gap")
        self._place: Cursor | None = None
        self._doubts: dict[Line, Message] = {}

    @property
    def _event(self) -> Event:
        assert self._book.value is not None
        return self._book.value

    @property
    def _cursor(self) -> Cursor:
        assert self._place is not None
        return self._place

    def compose_body(self) -> ComposeResult:
        yield self._welcome
        yield self._panel

    def on_mount(self) -> None:
        self._follow_book()

    def on_unmount(self) -> None:
        if not self.app.is_running:  # It may end without a call to `wind_up`.
            self._book.autosaver.finish()

    def settings_changed(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        event = self._book.value
        if event is None or self._place is None:
            return action in _WITHOUT_AN_EVENING
        if action == "swap":
            return not (event.teams or event.by_direction) and isinstance(self._cursor.line, Spot)
        return action != "names" or not event.teams

    def on_rows_moved(self, moved: Rows.Moved) -> None:
        self._cursor.line = self._cursor.page.lines[moved.row]
        self._show()

    @on(Input.Submitted)
    def action_enter(self) -> None:
        """What is refused stays in the line, to be mended."""
        if self._place is None:
            return
        text, line = one_line(self._panel.entry.value), self._cursor.line
        self.set_status("")
        try:
            if not text:
                self._cursor.step(1)
            elif jump := _JUMP.fullmatch(text):
                self._jump(jump[1].lower() == "r", int(jump[2]))
            elif isinstance(line, Entrant):
                self._book.edit(with_names(self._event, line, "" if text == "-" else text))
                self._cursor.step(1)
            else:
                self._enter_result(line, text)
        except BridgeError as error:
            self.refuse(error.message)
            self._panel.entry.select_all()
            self.app.bell()  # The director's eyes are on the traveller.
        else:
            self._panel.entry.clear()
            self._show()

    def action_move_row(self, by: int) -> None:
        self._cursor.step(by)
        self._moved()

    def action_move_page(self, by: int) -> None:
        self._cursor.turn_page(by)
        self._moved()

    def action_order(self) -> None:
        self._cursor.turn_order(self._event)
        self._moved()

    def action_next_missing(self) -> None:
        self._cursor.seek_missing(self._event)
        self._moved()

    def action_next_doubt(self) -> None:
        self._cursor.seek(self._doubts.__contains__)
        self._moved()

    def action_names(self) -> None:
        if isinstance(self._cursor.line, Entrant):
            self._cursor.seek_missing(self._event)
        else:
            self._cursor.line = self._cursor.pages[0].lines[0]
        self._moved()

    def action_swap(self) -> None:
        if isinstance(spot := self._cursor.line, Spot):
            result = self._event.boards[spot.board].results[spot.line]
            swapped = replace(result, ns=result.ew, ew=result.ns)
            self._book.edit(with_result(self._event, spot, swapped))
            self._moved()

    def action_undo(self) -> None:
        before = self._book.value
        self._book.undo()
        self._go_to_change(before)

    def action_redo(self) -> None:
        before = self._book.value
        self._book.redo()
        self._go_to_change(before)

    def action_report(self) -> None:
        show_event(self.studio, self._event)

    async def action_details(self) -> None:
        if event := await forms.ask_details(self.studio, self._event):
            self._book.edit(event)
            self._show()

    async def action_new(self) -> None:
        await self._replacing(files.start(self.studio, self._book))

    async def action_open(self) -> None:
        await self._replacing(files.open_file(self.studio, self._book))

    async def action_save(self) -> None:
        await files.save(self.studio, self._book, self._event)
        self._show()

    async def action_deals(self) -> None:
        await files.attach_deals(self.studio, self._book, self._event)
        self._follow_book()

    async def action_print(self) -> None:
        await files.print_papers(self.studio, self._book, self._event)

    async def _replacing(self, change: Awaitable[None]) -> None:
        before = self._book.value
        try:
            await change
        finally:
            if self._book.value is not before:
                self._place = None
                self._follow_book()

    def _jump(self, by_round: bool, number: int) -> None:
        if not self._cursor.go_to(self._event, by_round, number):
            raise BridgeError("evening.no_round" if by_round else "evening.no_board", number=number)

    def _enter_result(self, spot: Spot, text: str) -> None:
        """The entry is echoed with its score, since the cursor may leave its page."""
        board = self._event.boards[spot.board]
        result = typed_result(text, board.results[spot.line], board.vulnerable)
        self._book.edit(with_result(self._event, spot, result))
        if not result.is_entered:
            return
        self._cursor.seek_missing(self._event)
        score = result.score(board.vulnerable)
        parts = [self.tr("evening.prompt", board=board.number, ns=result.ns, ew=result.ew)]
        parts.append(contract_text(result, self.tr))
        parts.append("" if score is None else f"{self.tr('seat.side.N')} {figure(score)}")
        echo = self.painter.prose("  ".join(filter(None, parts)))
        if self._cursor.line != spot and (found := self._doubt(spot)):
            echo += plain(f"\n! {self.tr.tell(found)}", self.painter.style("warning"))
        self.set_status(echo)

    def _doubt(self, spot: Spot) -> Message | None:
        board = self._event.boards[spot.board]
        table = self._book.tables.get(board.problem.deal) if board.problem else None
        return doubt(board.results[spot.line], board, table)

    def _go_to_change(self, before: Event | None) -> None:
        self._follow_book()
        if before and (event := self._book.value):
            old = dict(spots(before))
            changed: set[Line] = {spot for spot, result in spots(event) if old.get(spot) != result}
            names = self._cursor.pages[0].lines
            changed |= {
                who
                for who in names
                if isinstance(who, Entrant) and before.players(who) != event.players(who)
            }
            self._cursor.seek(changed.__contains__, here_too=True)
        self._moved()

    def _moved(self) -> None:
        self.set_status("")
        self._show()

    def _follow_book(self) -> None:
        event = self._book.value
        if not (event and self._place and self._place.fits(event)):
            self._place = Cursor(event) if event else None
        self._show()
        if event:
            self.set_focus(self._panel.entry)
            self._solve_deals(event)

    def _solve_deals(self, event: Event) -> None:
        tables, preferences = self._book.tables, self.preferences
        deals = (board.problem.deal for board in event.boards if board.problem)
        unsolved = [deal for deal in deals if not deal.unknown and deal not in tables]

        def work(stop: Stop) -> Iterator[TrickTable]:
            runner = Runner(preferences.threads or None, preferences.memory_mb)
            return solve_tables(unsolved, runner, stop)

        def take(table: TrickTable) -> None:
            tables[table.deal] = table
            self._show()

        if unsolved:
            self.start_job(_TABLES, work, take)

    def _show(self) -> None:
        book, event = self._book, self._book.value
        self._panel.display, self._welcome.display = bool(event), not event
        self._panel.disabled = not event  # A hidden line could still take the focus, and keys.
        if event and self._place and self._place.fits(event):
            self._doubts = {spot: found for spot, _ in spots(event) if (found := self._doubt(spot))}
            self._panel.show(score_event(event), self._cursor, self._doubts)
        elif not event:
            actions = ("evening.new", "evening.open", "movements.open", "movement.score")
            keys = zip(("new", "open", "movements", "score"), actions, strict=True)
            text = self.tr("evening.welcome", **{n: self.studio.key_of(key) for n, key in keys})
            self._welcome.update(plain(text))
        parts = [event.title, book.path.name if book.path else ""] if event else []
        self.set_heading(plain("* " * book.is_unsaved + " · ".join(filter(None, parts))))
        self.refresh_keys()
