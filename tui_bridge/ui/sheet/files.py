"""Starting, opening, saving and printing a score sheet."""

from datetime import date

from tui_bridge.formats import read_file_text
from tui_bridge.formats.sheets.sheet_file import MOST_BYTES, Reading, read_sheet, sheet_text
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.score_sheet.printing import format_for, print_sheet
from tui_bridge.support.errors import Message
from tui_bridge.ui.dialogs import confirm, tell
from tui_bridge.ui.files.asking import pick_sources, pick_target, written
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.sheet.book import SheetBook
from tui_bridge.ui.sheet.form import ask_details
from tui_bridge.ui.studio import Studio

_MOST_FAULTS_SHOWN = 50


async def start(app: Studio, book: SheetBook) -> None:
    """The file is asked for at once, so that the game is saved from its first deal."""
    if not await _may_replace(app, book):
        return
    if sheet := await ask_details(app, app.tr("keys.score_sheet.new"), None):
        book.start(sheet)
        await save(app, book, sheet)


async def open_file(app: Studio, book: SheetBook) -> None:
    if not await _may_replace(app, book):
        return
    if not (paths := await pick_sources(app, app.tr("keys.score_sheet.open"), several=False)):
        return
    path, rules = paths[0], app.rules

    def read(_: Pace) -> tuple[Reading, bytes]:
        return read_sheet(read_file_text(path, MOST_BYTES), str(path), rules), path.read_bytes()

    if not (found := await wait_for(app, app.tr("opening.reading"), read)):
        return
    (sheet, faults), content = found
    book.start(sheet, path)
    if faults:
        notice = Message("evening.not_followed", {"key": app.key_of("score_sheet.save")})
        told = map(app.tr.tell, [notice, *faults[:_MOST_FAULTS_SHOWN]])
        await tell(app, path.name, "\n".join(told))
    else:
        book.follow(path, content)


async def save(app: Studio, book: SheetBook, sheet: ScoreSheet) -> None:
    suggested = book.path or f"{_stem(app)}.txt"
    if path := await pick_target(app, suggested, app.tr("keys.score_sheet.save")):
        content = sheet_text(sheet).encode()
        if await written(app, path, lambda: content):
            book.mark_saved(path, sheet)
            book.follow(path, content)


async def print_out(app: Studio, book: SheetBook, sheet: ScoreSheet) -> None:
    say, paper = app.tr, app.preferences.paper
    suggested = book.path.with_suffix(".pdf") if book.path else f"{_stem(app)}.pdf"
    title, hint = say("keys.score_sheet.print"), say("sheet.print_hint")
    if path := await pick_target(app, suggested, title, hint=hint, check=format_for):
        await written(app, path, lambda: print_sheet(sheet, format_for(path), say, paper))


def _stem(app: Studio) -> str:
    return f"{app.tr('sheet.file_name')}-{date.today()}"


async def _may_replace(app: Studio, book: SheetBook) -> bool:
    is_begun = book.value and book.value.rows
    return not (is_begun and book.is_unsaved) or await confirm(app, app.tr("sheet.discard"))
