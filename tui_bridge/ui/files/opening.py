"""Bringing problems in: from the picker, a dropped path, or a pasted deal or link."""

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.formats import Entry, read_text
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.editors.list_edits import add_after
from tui_bridge.ui.files.asking import pick_deal_files
from tui_bridge.ui.files.dropped import dropped_paths
from tui_bridge.ui.files.loading import open_paths, told_faults
from tui_bridge.ui.files.waiting import wait_for
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import TextBox


class TypeDeal(Dialog[str]):
    KEY_GROUP = "editor"
    TITLE_KEY = "keys.file.type_deal"
    DEFAULT_CSS = "TypeDeal TextArea { height: 13; }"

    def __init__(self, text: str) -> None:
        super().__init__(classes="wide")
        self._box = TextBox(text, classes="gap")

    def compose_body(self) -> ComposeResult:
        yield Static(self.painter.prose(self.tr("opening.hint")), classes="muted")
        yield self._box

    def action_accept(self) -> None:
        self.dismiss(self._box.text)


async def open_files(app: Studio, add: bool = False, is_unspoiled: bool = False) -> None:
    paths, encoding = await pick_deal_files(app, app.tr("picker.add" if add else "picker.open"))
    if paths:
        open_paths(app, paths, add, encoding, is_unspoiled)


async def type_deal(app: Studio) -> None:
    """A text that gives no problem comes back to be mended."""
    text: str | None = ""
    while text := await app.ask(TypeDeal(text or "")):
        if await take_text(app, text):
            return


async def take_text(app: Studio, text: str) -> bool:
    """Open the files that the text names, or add its problems to the list. True if it did."""
    if paths := dropped_paths(text):
        open_paths(app, paths)
        return True
    found = await wait_for(
        app, app.tr("opening.reading"), lambda pace: list(pace.through(read_text(text)))
    )
    problems = [entry.problem for entry in found or () if isinstance(entry, Entry)]
    if faults := [m for f in found or () for m in (f.warnings if isinstance(f, Entry) else [f])]:
        app.say(told_faults(faults, app.tr), "warning")
    if problems:
        add_after(app, app.session.index, problems)
        app.say(app.tr("opening.added", count=len(problems)))
    return bool(problems)
