"""Saving the list, with a question before anything is lost."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_bridge.formats import Entry, format_of, read_bytes, read_sources, to_bytes
from tui_bridge.formats.registry import ALL_FORMATS
from tui_bridge.formats.replacing.guard import lost_by_rewriting
from tui_bridge.game import Problem
from tui_bridge.study.library import is_shipped
from tui_bridge.support.errors import MalformedError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.dialogs import Confirm, choose
from tui_bridge.ui.editors.list_edits import keep_table
from tui_bridge.ui.files.asking import pick_target, written
from tui_bridge.ui.files.paths import exists, is_folder
from tui_bridge.ui.files.waiting import Pace, wait_for, wait_for_whole_list
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.recovery.unsaved import stamp_of
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

_EXTENSIONS = " ".join(extension for f in ALL_FORMATS.values() for extension in f.extensions)
_MOST_LOSSES_NAMED = 50


class ConfirmLosses(Confirm):
    DEFAULT_CSS = "ConfirmLosses VerticalScroll { height: auto; max-height: 12; margin-bottom: 1; }"

    def __init__(self, losses: list[Message], question: str) -> None:
        super().__init__(question, None, None)
        self.add_class("wide")
        self._losses = losses

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(*(Static(plain(self.tr.tell(loss))) for loss in self._losses))
        yield from super().compose_body()


async def save(app: Studio) -> bool:
    """To the file that the list came from, if there is just one. Returns whether it was saved."""
    if not await _is_ready(app):
        return False
    path = _own_file(app)
    if not path:
        return await _save_elsewhere(app)
    format = await wait_for(app, app.tr("opening.reading"), lambda _: _format_in(path))
    if format is None:
        return False
    return await (_save_to(app, path, format) if format else _save_elsewhere(app))


async def save_as(app: Studio) -> bool:
    return await _is_ready(app) and await _save_elsewhere(app)


def list_name(app: Studio) -> str:
    """A file name, without extension, for the open list."""
    paths = app.session.paths
    return paths[0].stem if len(paths) == 1 and paths[0].stem else app.tr("saving.default_name")


async def encoded(app: Studio, problems: Sequence[Problem], format: str) -> bytes | None:
    """The problems in a format, if the user accepts what it leaves out."""

    def encode(pace: Pace) -> tuple[bytes, list[Message]]:
        return to_bytes(pace.through(problems), format)

    made = await wait_for(app, app.tr("saving.writing"), encode, len(problems))
    if not made:
        return None
    content, losses = made
    if not losses:
        return content
    is_accepted = await app.ask(ConfirmLosses(losses, app.tr("saving.despite_losses")))
    return content if is_accepted else None


async def accepts_losing(app: Studio, path: Path, lost: list[Message]) -> bool:
    """Whether to save over a file that holds this besides what was read from it."""
    named, more = lost[:_MOST_LOSSES_NAMED], len(lost) - _MOST_LOSSES_NAMED
    named += [Message("saving.more_lost", {"count": more})] * (more > 0)
    question = app.tr("saving.despite_unread", name=path.name)
    return not lost or bool(await app.ask(ConfirmLosses(named, question)))


async def _is_ready(app: Studio) -> bool:
    """Cards that were only tried on the table are saved if the user says so."""
    session, tr = app.session, app.tr
    if not await wait_for_whole_list(app):
        return False
    if session.mode or not session.entry or session.snapshot() == session.entry.problem:
        return True
    choices = {"table": tr("saving.with_table"), "list": tr("saving.without_table")}
    answer = await choose(app, tr("saving.table_differs"), choices)
    if answer == "table":
        keep_table(app)
    return answer is not None


def _own_file(app: Studio) -> Path | None:
    paths = app.session.paths
    is_own = len(paths) == 1 and not is_folder(paths[0]) and not is_shipped(paths[0])
    return paths[0] if is_own and format_of(paths[0]) else None


def _format_in(path: Path) -> str:
    """The file stays in the format that it has, whatever its name; empty if that is read-only."""
    entries = (found for found in read_sources([path]) if isinstance(found, Entry))
    if entry := next(entries, None):
        return entry.format if entry.format in ALL_FORMATS else ""
    return _format_named(path)


def _format_named(path: Path) -> str:
    if format := format_of(path):
        return format.name
    raise MalformedError("saving.extensions", extensions=_EXTENSIONS)


async def _save_elsewhere(app: Studio) -> bool:
    own, hint = _own_file(app), app.tr("saving.extensions", extensions=_EXTENSIONS)
    name = own or f"{list_name(app)}.pbn"
    path = await pick_target(app, name, app.tr("picker.save_as"), hint=hint, check=_format_named)
    return path is not None and await _save_to(app, path, _format_named(path))


async def _save_to(app: Studio, path: Path, format: str) -> bool:
    entries = list(app.session.entries)
    problems = [entry.problem for entry in entries]
    content = await encoded(app, problems, format)
    if content is None:
        return False
    if danger := _danger(app, path):
        choices = {"elsewhere": app.tr("saving.elsewhere"), "anyway": app.tr("saving.anyway")}
        answer = await choose(app, danger, choices)
        if answer != "anyway":
            return answer is not None and await _save_elsewhere(app)
    watcher = watcher_of(app)
    is_only_edited = not danger and path in watcher.stamps and exists(path)
    if is_only_edited and watcher.own_writes.get(path) != stamp_of(path):
        title, encoding = app.tr("saving.writing"), app.session.encoding
        unread = await wait_for(
            app, title, lambda pace: _unread(path, problems, format, encoding, pace.stop)
        )
        if unread is None or not await accepts_losing(app, path, unread):
            return False
        is_only_edited = not unread
    is_only_edited &= not watcher.is_changed_on_disk(path)
    if not await written(app, path, lambda: content, is_only_edited):
        return False
    watcher.stamps[path], app.session.as_read = stamp_of(path), []
    app.session.encoding = None
    watcher.own_writes[path] = watcher.stamps[path]
    if entries != app.session.entries:  # Boards that were being dealt have come in meanwhile.
        return False
    watcher.mark_saved(path)
    return True


def _unread(
    path: Path, listed: Sequence[Problem], format: str, encoding: str | None, stop: Stop
) -> list[Message]:
    """What the list's own file would lose even with no edit, and `%` lines of deleted problems."""
    kept = {line for problem in listed for line in problem.layout.directives}

    def as_listed(problem: Problem) -> Problem:
        directives = tuple(line for line in problem.layout.directives if line in kept)
        return replace(problem, layout=replace(problem.layout, directives=directives))

    def rewrite(old: bytes) -> bytes:
        entries = (
            found for found in read_bytes(old, None, stop, encoding) if isinstance(found, Entry)
        )
        return to_bytes((as_listed(entry.problem) for entry in entries), format)[0]

    return lost_by_rewriting(path, rewrite, stop)


def _danger(app: Studio, path: Path) -> str | None:
    """What the file holds that the list does not."""
    if watcher_of(app).is_changed_on_disk(path):
        return app.tr("saving.changed_on_disk")
    was_read = any(path.is_relative_to(source) for source in app.session.paths)
    if app.session.faults and was_read and exists(path):
        return app.tr("saving.unread_records")
    return None
