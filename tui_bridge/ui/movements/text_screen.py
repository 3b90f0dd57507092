"""Typing or pasting a movement, which is checked as it is typed."""

from textual import events, on
from textual.app import ComposeResult

from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import Reading, read_movement
from tui_bridge.publish.movement_report import size_line
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dialogs import confirm
from tui_bridge.ui.widgets.fields import TextBox

_FAULTS_SHOWN = 2


class MovementTextScreen(FullScreen[Movement]):
    KEY_GROUP = "movement_text"
    TITLE_KEY = "keys.movement_text.group"

    def __init__(self, text: str) -> None:
        super().__init__()
        self._box = TextBox(text, soft_wrap=False, show_line_numbers=True, classes="fill")
        self._first_text = self._box.text

    def compose_body(self) -> ComposeResult:
        yield self._box

    def action_accept(self) -> None:
        """A movement that breaks the rules is taken too: the grid marks where."""
        reading = self._read()
        if reading.is_whole:
            self.dismiss(reading.movement)
        elif line := reading.faults[0].line:
            self._box.move_cursor((line - 1, 0))

    async def leave(self) -> None:
        question = self.tr("movement.screen.discard_text")
        if self._box.text == self._first_text or await confirm(self.studio, question):
            self.dismiss(None)

    def _read(self) -> Reading:
        try:
            return read_movement(self._box.text)
        except BridgeError as error:
            return Reading(Movement(()), (error.message,), is_whole=False)

    @on(events.Mount)
    @on(TextBox.Changed)
    def _check(self) -> None:
        reading = self._read()
        if not self._box.text.strip():
            self.set_status(self.tr("movement.screen.text_hint"))
        elif reading.faults:
            self.refuse(*reading.faults[:_FAULTS_SHOWN])
        else:
            self.set_status(self.tr("movement.legal", size=size_line(reading.movement, self.tr)))
