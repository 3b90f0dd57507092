"""Starting, opening, saving and printing an evening, and attaching its deals."""

from pathlib import Path

from tui_bridge.analysis.evening.lines import with_deals
from tui_bridge.formats import Entry, read_file_text, read_sources
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.formats.events.reader import Reading
from tui_bridge.formats.replacing.guard import lost_by_rewriting
from tui_bridge.game import Problem
from tui_bridge.game.event import Event
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.notation import MOST_BYTES, read_movement
from tui_bridge.publish.evening_print import EXTENSIONS, RESULTS, format_for, print_evening
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.dialogs import choose, confirm, tell
from tui_bridge.ui.evening import forms
from tui_bridge.ui.evening.scorebook import Scorebook
from tui_bridge.ui.files.asking import pick_deal_files, pick_sources, pick_target, written
from tui_bridge.ui.files.paths import exists
from tui_bridge.ui.files.saving import accepts_losing
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.studio import Studio

_MOST_FAULTS_SHOWN = 50


async def start(app: Studio, book: Scorebook, evening: Evening | None = None) -> None:
    """The file is asked for at once, so that the evening is saved from its first entry."""
    if not await _may_replace(app, book):
        return
    event = await (forms.ask_pairs(app, evening) if evening else _ask_any(app))
    if event:
        book.start(event)
        await save(app, book, event)


async def open_file(app: Studio, book: Scorebook) -> None:
    if not await _may_replace(app, book):
        return
    if not (paths := await pick_sources(app, app.tr("keys.evening.open"), several=False)):
        return
    path = paths[0]

    def read(pace: Pace) -> tuple[Reading, bytes | None]:
        """With the file's content if writing it back would lose nothing."""
        reading = read_evening(read_sources([path], pace.stop))
        is_whole = path.suffix.lower() == ".pbn" and not reading.faults
        if is_whole and not lost_by_rewriting(path, lambda _: evening_bytes(reading.event)):
            return reading, path.read_bytes()
        return reading, None

    if not (found := await wait_for(app, app.tr("opening.reading"), read)):
        return
    reading, content = found
    book.start(reading.event, path)
    if content:
        book.follow(path, content)
    else:
        notice = Message("evening.not_followed", {"key": app.key_of("evening.save")})
        await _tell(app, path.name, [notice, *reading.faults])


async def save(app: Studio, book: Scorebook, event: Event) -> None:
    suggested = book.path.with_suffix(".pbn") if book.path else "evening.pbn"
    if not (path := await pick_target(app, suggested, app.tr("keys.evening.save"), check=_is_pbn)):
        return
    content, before, lost = evening_bytes(event), book.as_in(path), None
    if before and exists(path):
        lost = lost_by_rewriting(path, lambda _: evening_bytes(before))
        if not await accepts_losing(app, path, lost):
            return
    if await written(app, path, lambda: content, lost == []):
        book.mark_saved(path, event)
        book.follow(path, content)


async def attach_deals(app: Studio, book: Scorebook, event: Event) -> None:
    if problems := await _ask_deals(app):
        dealt, notices = with_deals(event, problems)
        book.edit(dealt)
        await _tell(app, app.tr("keys.evening.deals"), notices)


async def print_papers(app: Studio, book: Scorebook, event: Event) -> None:
    if not (values := await forms.ask_what_to_print(app, event)):
        return
    part, say, paper = values["part"], app.tr, app.preferences.paper
    parts, name = (RESULTS, "results") if part == "all" else ((part,), part)
    suggested = f"{book.path.stem if book.path else 'evening'}-{name}{EXTENSIONS[values['format']]}"
    if path := await pick_target(app, suggested, say("keys.evening.print"), check=format_for):
        await written(app, path, lambda: print_evening(event, format_for(path), say, parts, paper))


async def _ask_any(app: Studio) -> Event | None:
    kinds = {kind: app.tr(f"evening.form.{kind}") for kind in ("from_file", "match")}
    kind = await choose(app, app.tr("keys.evening.new"), kinds)
    if kind == "match":
        return await forms.ask_match(app)
    if not (paths := kind and await pick_sources(app, app.tr("keys.movement.open"), several=False)):
        return None

    def read(_: Pace) -> Evening:
        reading = read_movement(read_file_text(paths[0], MOST_BYTES), str(paths[0]))
        if reading.faults:
            raise BridgeError(reading.faults[0])
        return Evening(reading.movement)

    evening = await wait_for(app, app.tr("opening.reading"), read)
    return await forms.ask_pairs(app, evening) if evening else None


async def _ask_deals(app: Studio) -> list[Problem] | None:
    title, listed = app.tr("keys.evening.deals"), [entry.problem for entry in app.session.entries]
    sources = {
        "list": app.tr("evening.form.open_list", count=len(listed)),
        "file": app.tr("evening.form.deal_file"),
    }
    source = await choose(app, title, sources) if listed else "file"
    if source != "file":
        return listed if source else None
    paths, encoding = await pick_deal_files(app, title)
    if not paths:
        return None

    def read(pace: Pace) -> list[Problem]:
        """A board that cannot be read is then named as one that has no deal."""
        found = list(pace.through(read_sources(paths, pace.stop, encoding)))
        problems = [entry.problem for entry in found if isinstance(entry, Entry)]
        if not problems:
            raise BridgeError(next(fault for fault in found if isinstance(fault, Message)))
        return problems

    return await wait_for(app, app.tr("opening.reading"), read)


async def _may_replace(app: Studio, book: Scorebook) -> bool:
    return not book.is_unsaved or await confirm(app, app.tr("evening.discard"))


async def _tell(app: Studio, title: str, notices: list[Message]) -> None:
    if notices:
        await tell(app, title, "\n".join(map(app.tr.tell, notices[:_MOST_FAULTS_SHOWN])))


def _is_pbn(path: Path) -> None:
    if path.suffix.lower() != ".pbn":
        raise BridgeError("export.other_extension", extension=".pbn")
