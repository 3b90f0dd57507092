"""Asking for a path, for any screen that reads or writes a file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from tui_bridge.formats.replacing.guard import refuse_own_input, write_guarded
from tui_bridge.study.library import is_shipped
from tui_bridge.support.errors import Message
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.files.open_picker import OpenPicker
from tui_bridge.ui.files.paths import exists, is_folder
from tui_bridge.ui.files.save_picker import FolderPicker, SavePicker
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.studio import Studio


async def pick_sources(
    app: Studio, title: str | None = None, several: bool = True
) -> list[Path] | None:
    return await _picked(app, OpenPicker(title or app.tr("picker.open"), _start(app), several))


async def pick_deal_files(app: Studio, title: str) -> tuple[list[Path] | None, str | None]:
    """The paths, and their encoding if the user chose one."""
    picker = OpenPicker(title, _start(app), several=True, offers_encoding=True)
    return await _picked(app, picker), picker.encoding


async def _picked(app: Studio, picker: OpenPicker) -> list[Path] | None:
    paths = await app.ask(picker)
    if paths:
        watcher_of(app).last_folder = paths[0].parent
    return paths


async def pick_target(
    app: Studio,
    suggested: str | Path,
    title: str | None = None,
    *,
    hint: str = "",
    check: Callable[[Path], object] | None = None,
    files: Callable[[Path], Sequence[Path]] = lambda path: [path],
    made_from: Sequence[Path] = (),
) -> Path | None:
    """A path that is free or may be overwritten. `files` lists the files that it stands for.

    A report is refused the files that it is `made_from`.
    """
    offer = _start(app) / suggested
    suffix = offer.suffix

    def complete(path: Path) -> Path:
        whole = path if path.suffix[1:].isalpha() else path.with_name(path.name + suffix)
        refuse_own_input(whole, made_from)
        if check:
            check(whole)
        return whole

    while path := await app.ask(SavePicker(title or app.tr("picker.save"), offer, complete, hint)):
        if await may_overwrite(app, files(path)):
            watcher_of(app).last_folder = path.parent
            return path
        offer = path
    return None


async def pick_folder(app: Studio, title: str) -> Path | None:
    return await app.ask(FolderPicker(title, _start(app)))


async def may_overwrite(app: Studio, paths: Sequence[Path]) -> bool:
    taken = list(filter(exists, paths))
    if len(taken) > 1:
        return await confirm(
            app, app.tr("picker.replace_all", count=len(taken), name=taken[0].name)
        )
    return not taken or await confirm(app, app.tr("picker.replace", name=taken[0].name))


async def save_file(
    app: Studio,
    suggested: str | Path,
    content: Callable[[Path], bytes | str],
    title: str | None = None,
    made_from: Sequence[Path] = (),
) -> None:
    if path := await pick_target(app, suggested, title, made_from=made_from):
        await written(app, path, lambda: content(path))


async def written(
    app: Studio, path: Path, content: Callable[[], bytes | str], is_only_edited: bool = False
) -> bool:
    """Write a file and say so. `content` is called in a thread.

    An old file that held more is kept as a backup, unless only the user's edits differ.
    """
    backups: list[Message] = []

    def write(pace: Pace) -> bool:
        made = content()
        pace.stop.check()
        if is_only_edited:
            write_atomically(path, made)
        else:
            write_guarded(path, made, backups.append, pace.stop)
        return True

    is_written = bool(await wait_for(app, app.tr("saving.writing"), write))
    if is_written:
        app.say(app.tr("saving.written", path=str(path)))
    tell_backups(app, backups)
    return is_written


def tell_backups(app: Studio, backups: Sequence[Message]) -> None:
    """Where the first is tells where the others are, when each of many pictures has one."""
    if backups:
        app.say(app.tr("saving.backed_up", path=backups[0].values["backup"]), "warning")


def _start(app: Studio) -> Path:
    """The folder last used, or else the open list's, or else the working one."""
    own = [path for path in app.session.paths if not is_shipped(path)]
    for folder in (watcher_of(app).last_folder, *own[:1], *(path.parent for path in own[:1])):
        if folder and is_folder(folder):
            return folder
    with suppress(OSError):
        return Path.cwd()
    return Path.home()
