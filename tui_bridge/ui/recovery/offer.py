"""Offering the unsaved work that an earlier run left behind."""

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.files.loading import Loading
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.recovery.list_watcher import keeper_of
from tui_bridge.ui.recovery.unsaved import UnsavedForm, UnsavedList
from tui_bridge.ui.recovery.unsaved_store import SIGNS_OF_DAMAGE, SLOTS, Shelf, abandoned_shelves
from tui_bridge.ui.studio import Studio

Unsaved = tuple[UnsavedList | None, UnsavedForm | None]


async def on_start(app: Studio) -> None:
    keeper_of(app)
    await _offer_all(app)


async def recover(app: Studio) -> None:
    if not await _offer_all(app):
        app.say(app.tr("recovery.nothing"))


async def _offer_all(app: Studio) -> bool:
    """One at a time, until one is restored. Returns whether there were any."""
    found = False
    for shelf in abandoned_shelves():
        found = True
        if await _offer(app, shelf):
            break
        shelf.release()
    return found


async def _offer(app: Studio, shelf: Shelf) -> bool:
    tr = app.tr
    if shelf.is_newer:
        app.say(tr("recovery.newer", path=str(shelf.files[0])), "warning")
        return False
    choices = {name: tr(f"recovery.{name}") for name in ("restore", "later", "discard")}
    title = tr("recovery.title", time=f"{shelf.written:%Y-%m-%d %H:%M}")
    answer = await choose(app, title, choices)
    if answer == "discard":
        shelf.empty(*SLOTS)
    if answer != "restore":
        return False
    unsaved = await wait_for(app, tr("recovery.reading"), lambda pace: _read(shelf, pace))
    if not unsaved or not await app.may_discard():
        return False
    _restore(app, shelf, *unsaved)
    return True


def _read(shelf: Shelf, pace: Pace) -> Unsaved:
    from tui_bridge.ui.editors.opening import EDITORS

    try:
        form = UnsavedForm.read(shelf.get("form"))
        if form and form.kind not in EDITORS:
            raise KeyError(form.kind)
        return _read_list(shelf, pace), form
    except SIGNS_OF_DAMAGE as error:
        shelf.set_aside()
        raise BridgeError("recovery.damaged", path=str(shelf.path("list").parent)) from error


def _read_list(shelf: Shelf, pace: Pace) -> UnsavedList | None:
    """Changes are newer than the whole copy, but need their files as they were."""
    try:
        changed = UnsavedList.read(pace.through(shelf.get("changes")), pace.stop)
    except BridgeError:
        if not shelf.path("list").exists():
            raise
        changed = None
    return changed or UnsavedList.read(pace.through(shelf.get("list")))


def _restore(app: Studio, shelf: Shelf, kept: UnsavedList | None, form: UnsavedForm | None) -> None:
    from tui_bridge.ui.editors.opening import EDITORS

    session, keeper = app.session, keeper_of(app)
    if kept:
        session.open(kept.entries, kept.title, kept.index, dirty=True, paths=kept.stamps)
        session.faults += [Message("recovery.fault", {"text": text}) for text in kept.faults]
        keeper.stamps = dict(kept.stamps)
        keeper.keep_list()
    elif form and form.paths and (form.paths != session.paths or session.dirty):
        Loading(app, form.paths).start()
    keeper.keep_form(form)
    keeper.scribe.take_over(shelf)
    if form:
        app.push_screen(EDITORS[form.kind](form.base, form.place, form.fields))
