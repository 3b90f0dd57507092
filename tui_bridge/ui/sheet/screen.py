"""The score sheet: one line to type a deal in, and a cursor to go back and correct one."""

from collections.abc import Awaitable, Callable, Sequence

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from tui_bridge.formats.sheets.line_reader import read_row
from tui_bridge.formats.sheets.line_writer import row_text
from tui_bridge.game import Seat
from tui_bridge.game.scoring.outcomes import AllPassOutcome, Outcome
from tui_bridge.game.scoring.score_sheet import Figures, Row, ScoreSheet
from tui_bridge.publish.score_sheet.wording import written
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.sheet import files
from tui_bridge.ui.sheet.book import SheetBook, book_of
from tui_bridge.ui.sheet.form import USUAL_TARGET, ask_details
from tui_bridge.ui.sheet.panel import SheetPanel
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import plain

_WITHOUT_A_SHEET = {"new", "open", "undo", "redo", "leave"}
_PAGE = 10


def open_sheet(app: Studio) -> None:
    app.push_screen(SheetScreen(book_of(app)))


def enter_on_sheet(
    app: Studio, outcome: Outcome, seats: Sequence[Seat], entered: Callable[[], None] | None = None
) -> None:
    """Open the sheet with a deal from the table typed in. `seats` are in the outcome's order.

    `entered` is called if the sheet is left with a deal more.
    """
    book, seated = book_of(app), sorted(seats)
    names = tuple(map(app.tr.word, seated))
    sheet = book.value or ScoreSheet(names, app.rules, USUAL_TARGET)
    if not book.value:
        book.start(sheet)
    dealer = sheet.standings[-1].dealer
    # Players who are named after seats keep them, whichever seat is absent from this deal.
    players = max(
        (sheet.clockwise(first, dealer) for first in sheet.players),
        key=lambda order: sum(
            sheet.names[n] == name for n, name in zip(order, names, strict=False)
        ),
    )
    places = (*(players[seated.index(seat)] for seat in seats), *players[3:])
    if isinstance(outcome, AllPassOutcome):
        outcome = AllPassOutcome((*outcome.tricks, 0)[: len(places)])

    def left(_: None) -> None:
        if entered and book.value and len(book.value.rows) > len(sheet.rows):
            entered()

    app.push_screen(SheetScreen(book, Row(outcome, places)), left)


class SheetScreen(FullScreen[None]):
    KEY_GROUP = "score_sheet"
    TITLE_KEY = "sheet.title"

    def __init__(self, book: SheetBook, offered: Row | None = None) -> None:
        super().__init__()
        self._book, self._panel, self._welcome = book, SheetPanel(), Static(classes="padded gap")
        self._cursor = len(book.value.rows) if book.value else 0
        self._draft = self._typed(offered) if offered else ""
        """The next deal as far as it is typed, while an earlier one is looked at."""

    @property
    def _sheet(self) -> ScoreSheet:
        assert self._book.value is not None
        return self._book.value

    @property
    def _is_correcting(self) -> bool:
        return self._cursor < len(self._sheet.rows)

    def compose_body(self) -> ComposeResult:
        yield self._welcome
        yield self._panel

    def on_mount(self) -> None:
        self._go_to(self._cursor)

    def on_unmount(self) -> None:
        if not self.app.is_running:  # It may end without a call to `wind_up`.
            self._book.autosaver.finish()

    def settings_changed(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._book.value is None:
            return action in _WITHOUT_A_SHEET
        return action != "delete" or bool(self._sheet.rows)

    def on_rows_moved(self, moved: Rows.Moved) -> None:
        self._go_to(moved.row)

    def on_input_changed(self) -> None:
        if self._book.value:
            if not self._is_correcting:
                self._draft = self._panel.entry.value
            self._preview()

    @on(Input.Submitted)
    def action_enter(self) -> None:
        """What is refused stays in the line, to be mended."""
        if self._book.value and self._panel.entry.value.strip():
            try:
                sheet = self._sheet.with_row(self._cursor, self._typed_row()).checked()
            except BridgeError as error:
                self._preview_fault(error, "bad")
                self.app.bell()
                return
            if not self._is_correcting:
                self._draft = ""
            self._book.edit(sheet)
        self._go_to_end()

    def action_move_row(self, by: int) -> None:
        self._go_to(self._cursor + by)

    def action_move_page(self, by: int) -> None:
        self._go_to(self._cursor + by * _PAGE)

    def action_delete(self) -> None:
        """The deal under the cursor, or else the last."""
        index = min(self._cursor, len(self._sheet.rows) - 1)
        self._book.edit(self._sheet.with_row(index, None))
        self._go_to(len(self._sheet.rows))
        key = self.studio.key_of("score_sheet.undo")
        self.set_status(self.tr("sheet.deleted", number=index + 1, key=key))

    def action_undo(self) -> None:
        self._book.undo()
        self._go_to_end()

    def action_redo(self) -> None:
        self._book.redo()
        self._go_to_end()

    async def action_details(self) -> None:
        title = self.tr("keys.score_sheet.details")
        if sheet := await ask_details(self.studio, title, self._sheet):
            self._book.edit(sheet)
            self._go_to_end()

    async def action_new(self) -> None:
        await self._replacing(files.start(self.studio, self._book))

    async def action_open(self) -> None:
        await self._replacing(files.open_file(self.studio, self._book))

    async def action_save(self) -> None:
        await files.save(self.studio, self._book, self._sheet)
        self._show()

    async def action_print(self) -> None:
        await files.print_out(self.studio, self._book, self._sheet)

    async def _replacing(self, change: Awaitable[None]) -> None:
        try:
            await change
        finally:
            self._go_to_end()

    def _typed_row(self) -> Row:
        """A deal that is typed anew keeps its dealer and its note."""
        sheet, text = self._sheet, self._panel.entry.value
        standing = sheet.standings[self._cursor]
        if not self._is_correcting:
            return read_row(text, sheet, standing.dealer)
        old = sheet.rows[self._cursor]
        dealer = standing.dealer if isinstance(old.outcome, Figures) else old.places[-1]
        row = read_row(text, sheet, dealer)
        beside, line_end, below = old.note.partition("\n")
        return row._replace(note=(row.note or beside) + line_end + below)

    def _typed(self, row: Row) -> str:
        """In the user's language, unless that is one whose words are not read."""
        sheet = self._sheet
        text, note = row_text(row, sheet.names, self.tr), row.note.partition("\n")[0]
        try:
            read_row(text, sheet, row.places[-1])
        except BridgeError:
            text = row_text(row, sheet.names)
        return f"{text} # {note}" if note else text

    def _go_to_end(self) -> None:
        self._go_to(len(self._book.value.rows) if self._book.value else 0)

    def _go_to(self, row: int) -> None:
        self.set_status("")
        if sheet := self._book.value:
            self._cursor, entry = max(0, min(row, len(sheet.rows))), self._panel.entry
            entry.value = (
                self._typed(sheet.rows[self._cursor]) if self._is_correcting else self._draft
            )
            entry.cursor_position = len(entry.value)
            if self._is_correcting:
                entry.select_all()
        self._show()
        if sheet:
            self.set_focus(self._panel.entry)

    def _show(self) -> None:
        book, sheet = self._book, self._book.value
        self._panel.display, self._welcome.display = bool(sheet), not sheet
        self._panel.disabled = not sheet  # A hidden line could still take the focus, and keys.
        if sheet:
            self._panel.show(sheet, self._cursor)
            self._preview()
        else:
            keys = {name: self.studio.key_of(f"score_sheet.{name}") for name in ("new", "open")}
            self._welcome.update(plain(self.tr("sheet.welcome", **keys)))
        parts = [sheet.title, book.path.name if book.path else ""] if sheet else []
        self.set_heading(plain("* " * book.is_unsaved + " · ".join(filter(None, parts))))
        self.refresh_keys()

    def _preview(self) -> None:
        """How the line is understood and what it would write, or what it still lacks."""
        sheet, muted = self._sheet, self.painter.style("muted")
        if not self._panel.entry.value.strip():
            self._panel.preview.update(plain(self.tr("sheet.hint"), muted))
            return
        try:
            row, before = self._typed_row(), sheet.standings[self._cursor]
            after = sheet.after(before, row)
        except BridgeError as error:
            self._preview_fault(error, "muted")
            return
        deal = self.painter.prose(row_text(row, sheet.names, self.tr))
        figures = plain(written(before.tally, after.tally, sheet.names, self.tr), muted)
        self._panel.preview.update(Text("\n").join([deal, figures]))

    def _preview_fault(self, error: BridgeError, style: str) -> None:
        self._panel.preview.update(plain(self.tr.tell(error.message), self.painter.style(style)))
