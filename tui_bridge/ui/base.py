"""The classes that panes, screens and dialogs are built on."""

from collections.abc import Awaitable
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen

from tui_bridge.support.errors import Message
from tui_bridge.ui.widgets.bars import KeyBar, TitleBar, TooSmall
from tui_bridge.ui.widgets.fields import Paragraph, plain
from tui_bridge.ui.widgets.mixin import StudioMixin

__all__ = ["Dialog", "FullScreen", "Pane", "Part"]

Part = StudioMixin
"""Its released name."""

Result = TypeVar("Result")


class Pane(StudioMixin, Vertical):
    """One of the four parts of the main screen."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._composed_with = self.tr, self.painter

    def settings_changed(self) -> None:
        if self._composed_with != (self.tr, self.painter):
            self._composed_with = self.tr, self.painter
            self.refresh(recompose=True)


class BaseScreen(StudioMixin, Screen[Result | None]):
    def on_screen_resume(self) -> None:
        self._check_size()
        self.call_later(self.refresh_keys)

    def on_resize(self, event: events.Resize) -> None:
        self._check_size()

    def _check_size(self) -> None:
        for notice in self.query(TooSmall):
            notice.fit(*self.app.size)


class Page(BaseScreen[Result]):
    """A screen over the main one. Escape stops its computation, or else leaves it."""

    KEY_GROUP: ClassVar[str | None] = "screen"
    TITLE_KEY: ClassVar[str] = ""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._title_bar = TitleBar(self.TITLE_KEY)
        self._status_line = Paragraph(classes="status")
        self._status_line.show()

    def compose_body(self) -> ComposeResult:
        yield from ()

    def set_heading(self, text: str | Text) -> None:
        self._title_bar.heading = self._shown(text)
        self._title_bar.refresh()

    def set_status(self, text: str | Text) -> None:
        self._status_line.show(*([self._shown(text)] if text else []))

    def refuse(self, *causes: Message) -> None:
        self.set_status(plain("\n".join(map(self.tr.tell, causes)), self.painter.style("bad")))

    def leave(self) -> Awaitable[None] | None:
        self.dismiss(None)
        return None

    def action_leave(self) -> Awaitable[None] | None:
        running = self.studio.jobs.running_on(self)
        for job in running:
            job.stop()
        self.refresh_keys()
        return None if running else self.leave()

    def _shown(self, text: str | Text) -> Text:
        return text if isinstance(text, Text) else self.painter.prose(text)


class FullScreen(Page[Result]):
    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Vertical(classes="body"):
            yield from self.compose_body()
        yield self._status_line
        yield KeyBar()
        yield TooSmall()


class Dialog(Page[Result], ModalScreen[Result | None]):
    """A box over the screen below, which stays as it is so that little has to be sent."""

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield self._title_bar
            with Vertical(classes="body"):
                yield from self.compose_body()
            yield self._status_line
            yield KeyBar(with_general_keys=False)
        yield TooSmall()
