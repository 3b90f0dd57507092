"""Every use of Textual's private names. A test fails when Textual drops one."""

from typing import Any, cast

from textual._xterm_parser import XTermParser
from textual.widget import Widget
from textual.widgets import OptionList

from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.studio import Listener, Studio

InputParser = XTermParser


def redirect_output(driver: Any, stream: object) -> None:
    """For the POSIX driver, before it starts."""
    driver._file = stream


class Options(OptionList):
    def move_cursor(self, by: int) -> None:
        (self.action_cursor_down if by > 0 else self.action_cursor_up)()

    def turn_page(self, by: int) -> None:
        turn = self.action_page_down if by > 0 else self.action_page_up
        turn()  # type: ignore[no-untyped-call]

    def _move_page(self, direction: Any) -> None:
        """Textual's raises in a list that has no room, or has not been laid out yet."""
        if self.scrollable_content_region:
            super()._move_page(direction)


class Lifecycle:
    """A widget's ties to the studio. It leaves `on_mount` and `on_unmount` to its subclasses."""

    @property
    def studio(self) -> Studio:
        return cast(Studio, cast(Widget, self).app)

    async def _on_message(self, message: Any) -> None:
        """A fault that the user can mend is a notice in a handler too, as it is in an action."""
        try:
            await super()._on_message(message)  # type: ignore[misc]
        except BridgeError as error:
            self.studio.say(error.message, "error")

    def _on_mount(self, event: Any) -> None:
        self.studio.listeners[cast(Listener, self)] = None

    def _on_unmount(self) -> None:
        self.studio.listeners.pop(cast(Listener, self), None)
        self.studio.jobs.drop_owned_by(self)
