"""Offering the unsaved work that an earlier run left behind."""

from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.files.loading import Loading
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.recovery.unsaved import UnsavedForm, UnsavedList
from tui_bridge.ui.recovery.unsaved_store import SLOTS, UnsavedStore, abandoned_stores
from tui_bridge.ui.studio import Studio

Unsaved = tuple[UnsavedList | None, UnsavedForm | None]


async def on_start(app: Studio) -> None:
    watcher_of(app)
    await _offer_all(app)


async def recover(app: Studio) -> None:
    if not await _offer_all(app):
        app.say(app.tr("recovery.nothing"))


async def _offer_all(app: Studio) -> bool:
    """One at a time, until one is restored. Returns whether there were any."""
    found = False
    for store in abandoned_stores():
        found = True
        if await _offer(app, store):
            break
        store.release()
    return found


async def _offer(app: Studio, store: UnsavedStore) -> bool:
    tr = app.tr
    if store.is_newer:
        app.say(tr("recovery.newer", path=str(store.files[0])), "warning")
        return False
    choices = {name: tr(f"recovery.{name}") for name in ("restore", "later", "discard")}
    title = tr("recovery.title", time=f"{store.written:%Y-%m-%d %H:%M}")
    answer = await choose(app, title, choices)
    if answer == "discard":
        store.empty(*SLOTS)
    if answer != "restore":
        return False
    unsaved = await wait_for(app, tr("recovery.reading"), lambda pace: _read(store, pace))
    if not unsaved or not await app.may_discard():
        return False
    _restore(app, store, *unsaved)
    return True


def _read(store: UnsavedStore, pace: Pace) -> Unsaved:
    from tui_bridge.ui.editors.opening import EDITORS

    try:
        form = UnsavedForm.read(store.get("form"))
        if form and form.kind not in EDITORS:
            raise KeyError(form.kind)
        return _read_list(store, pace), form
    except (OSError, *SIGNS_OF_DAMAGE) as error:
        store.set_aside()
        raise BridgeError("recovery.damaged", path=str(store.path("list").parent)) from error


def _read_list(store: UnsavedStore, pace: Pace) -> UnsavedList | None:
    """Changes are newer than the whole copy, but need their files as they were."""
    try:
        changed = UnsavedList.read(pace.through(store.get("changes")), pace.stop)
    except BridgeError:
        if not store.path("list").exists():
            raise
        changed = None
    return changed or UnsavedList.read(pace.through(store.get("list")), pace.stop)


def _restore(
    app: Studio, store: UnsavedStore, kept: UnsavedList | None, form: UnsavedForm | None
) -> None:
    from tui_bridge.ui.editors.opening import EDITORS

    session, watcher = app.session, watcher_of(app)
    if kept:
        session.open(kept.entries, kept.title, kept.index, dirty=True, paths=kept.stamps)
        session.faults += [Message("recovery.fault", {"text": text}) for text in kept.faults]
        watcher.stamps = dict(kept.stamps)
        watcher.keep_list()
    elif form and form.paths and (form.paths != session.paths or session.dirty):
        Loading(app, form.paths).start()
    watcher.keep_form(form)
    watcher.autosaver.take_over(store)
    if form:
        app.push_screen(EDITORS[form.kind](form.base, form.place, form.fields))
