"""Copying a problem as text. Some terminals ignore the clipboard, so the text is shown too."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_bridge.formats import FORMATS, to_text
from tui_bridge.game import Problem
from tui_bridge.publish import PUBLISHERS, Exhibit
from tui_bridge.publish.diagram import diagram
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.files.asking import save_file
from tui_bridge.ui.files.export import as_on_table, format_title
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import Field, Form, plain

_DIAGRAM = PUBLISHERS["diagram"]


class CopyScreen(FullScreen[None]):
    KEY_GROUP = "copy"
    TITLE_KEY = "copy.title"
    DEFAULT_CSS = "CopyScreen .body { padding: 0 1; }"

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        names = {name: format_title(name, self.tr) for name in (_DIAGRAM.name, *FORMATS)}
        self._form = Form([Field("format", self.tr("export.format"), _DIAGRAM.name, names)])
        self._problem, self._preview = problem, Static()

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield VerticalScroll(self._preview, classes="gap")

    def on_mount(self) -> None:
        self.on_form_changed()

    def on_form_changed(self) -> None:
        try:
            text, notes = self._text()
        except BridgeError as error:
            text, notes = "", [error.message]
        if self._problem.hidden and self._format != _DIAGRAM.name:
            text, notes = "", [Message("copy.holds_hidden"), *notes]
        self._preview.update(plain(text))
        self.set_status(plain("\n".join(map(self.tr.tell, notes)), self.painter.style("warning")))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._text()[0])
        self.studio.say(self.tr("copy.copied"))
        self.dismiss(None)

    async def action_save(self) -> None:
        text, format = self._text()[0], FORMATS.get(self._format)
        extension = format.extensions[0] if format else _DIAGRAM.extension
        await save_file(self.studio, self.tr("copy.file_name") + extension, lambda _: text)

    @property
    def _format(self) -> str:
        return str(self._form.value_of("format"))

    def _text(self) -> tuple[str, list[Message]]:
        if self._format != _DIAGRAM.name:
            return to_text([self._problem], self._format)
        letters = self.preferences.suit_marks == "letters"
        return diagram(Exhibit(self._problem), self.tr, letters), []


def copy_problem(app: Studio) -> None:
    app.push_screen(CopyScreen(as_on_table(app)))
