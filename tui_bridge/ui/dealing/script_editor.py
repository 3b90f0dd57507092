"""Typing, pasting or opening the Dealer script of the conditions."""

from dataclasses import replace
from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.analysis.script_solving import with_solver
from tui_bridge.dealing import Conditions
from tui_bridge.dealing.script.script import MOST_BYTES, Script, within_script
from tui_bridge.formats import read_file_text
from tui_bridge.game import BRIDGE
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.text import printable
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dealing.state import dealing_state, put_conditions
from tui_bridge.ui.dealing.verdict import Verdict
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.files.asking import pick_sources
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import TextBox

SCRIPT_SUFFIXES = (".dlr", ".dli")


async def edit_script(app: Studio, file: Path | None = None) -> None:
    """A script that is opened from a file takes the place of all the conditions."""
    state = dealing_state(app)
    if file:
        screen = ScriptEditor(Conditions(name=file.stem), read_file_text(file, MOST_BYTES))
    else:
        screen = ScriptEditor(state.checked() if state.game is BRIDGE else state.sheets[BRIDGE])
    if (conditions := await app.ask(screen)) is not None:
        await put_conditions(app, conditions)
        await app.show_pane("conditions")


class ScriptEditor(FullScreen[Conditions]):
    KEY_GROUP = "script"
    TITLE_KEY = "script.title"
    DEFAULT_CSS = "ScriptEditor .body { padding: 0 1; } ScriptEditor TextArea { height: 1fr; }"

    def __init__(self, conditions: Conditions, text: str = "") -> None:
        super().__init__()
        self._conditions, self._verdict = conditions, Verdict(tells_odds=True)
        self._box = TextBox(
            conditions.script.text if conditions.script else text, show_line_numbers=True
        )
        self._before = self._box.text

    def compose_body(self) -> ComposeResult:
        yield Static(self.painter.prose(self.tr("script.hint")), classes="muted")
        yield self._box
        yield self._verdict

    def on_mount(self) -> None:
        self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        text = self._box.text
        self.start_job("script", lambda _stop: [self._read(text)], on_done=self._judge)

    def action_accept(self) -> None:
        read = self._read(self._box.text)
        if isinstance(read, Conditions):
            self.dismiss(read)
        elif read.line:
            self._box.move_cursor((read.line - 1, read.values["column"] - 1))

    async def action_open(self) -> None:
        paths = await pick_sources(self.studio, self.tr("keys.script.open"), several=False)
        if paths:
            text = printable(read_file_text(paths[0], MOST_BYTES))
            # As an edit, so that it can be undone.
            self._box.replace(text, (0, 0), self._box.document.end)
            self._box.move_cursor((0, 0))

    async def action_leave(self) -> None:
        """At once: the count of the odds is not worth a key of its own."""
        if self._box.text == self._before or await confirm(self.studio, self.tr("script.discard")):
            self.dismiss(None)

    def _read(self, text: str) -> Conditions | Message:
        try:
            conditions = replace(self._conditions, script=Script(text) if text.strip() else None)
        except BridgeError as error:
            return error.message
        return with_solver(conditions, self.preferences.memory_mb)

    def _judge(self, job: Job[Conditions | Message]) -> None:
        if isinstance(read := job.latest, Message):
            self._verdict.judge(self._conditions, within_script(read))
        elif read is not None:
            self._verdict.judge(read, None)
