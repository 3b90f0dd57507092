"""The question before unsaved work is given up."""

from tui_bridge.ui.dialogs import choose, confirm
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.studio import Studio


async def may_discard(app: Studio) -> bool:
    watcher, tr = watcher_of(app), app.tr
    if watcher.form and not await confirm(app, tr("editor.discard")):
        return False
    if app.session.dirty:
        from tui_bridge.ui.files.saving import save

        choices = {name: tr(f"saving.answer.{name}") for name in ("save", "discard", "cancel")}
        answer = await choose(app, tr("saving.unsaved"), choices)
        if answer != "discard" and not (answer == "save" and await save(app)):
            return False
    watcher.forget()
    return True
