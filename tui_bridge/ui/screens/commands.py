"""The actions that concern the app as a whole."""

from tui_bridge.ui.app import BridgeApp
from tui_bridge.ui.dialogs import tell
from tui_bridge.ui.files.loading import open_paths, samples_folder, told_faults

_MOST_FAULTS_LISTED = 500


def move_focus(app: BridgeApp, by: int) -> None:
    if app.screen is app.main:
        app.keyboard.hold_for(app.main.move_focus(by))
    elif by > 0:
        app.screen.focus_next()
    else:
        app.screen.focus_previous()


async def quit_asking(app: BridgeApp) -> None:
    if await app.may_discard():
        app.exit()


def open_samples(app: BridgeApp) -> None:
    open_paths(app, [samples_folder()])


async def list_faults(app: BridgeApp) -> None:
    await tell(
        app, app.tr("app.faults"), told_faults(app.session.faults, app.tr, _MOST_FAULTS_LISTED)
    )
