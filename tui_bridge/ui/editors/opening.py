"""Opening the three editors."""

from tui_bridge.ui.editors.auction_editor import AuctionEditor
from tui_bridge.ui.editors.editor import Editor
from tui_bridge.ui.editors.problem_editor import ProblemEditor
from tui_bridge.ui.editors.tag_editor import TagEditor
from tui_bridge.ui.studio import Studio

EDITORS: dict[str, type[Editor]] = {
    editor.KIND: editor for editor in (ProblemEditor, AuctionEditor, TagEditor)
}


def new_problem(app: Studio) -> None:
    app.push_screen(ProblemEditor(None, app.session.index))


def edit_problem(app: Studio) -> None:
    """As it stands on the table, with the play so far."""
    app.push_screen(ProblemEditor(app.session.snapshot(), app.session.index))


def edit_listed(app: Studio, kind: str) -> None:
    """Cards that were only tried on the table do not replace the recorded play."""
    if entry := app.session.entry:
        app.push_screen(EDITORS[kind](entry.problem, app.session.index))
