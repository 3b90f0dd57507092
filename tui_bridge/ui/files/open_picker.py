"""The picker for files and folders to read."""

from pathlib import Path

from rich.text import Text

from tui_bridge.support.errors import Message
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.files.dropped import dropped_paths
from tui_bridge.ui.files.listing import Item
from tui_bridge.ui.files.paths import exists, is_folder
from tui_bridge.ui.files.picker import Picker
from tui_bridge.ui.widgets.fields import TextInput, plain

_ENCODINGS = ("utf-8", "utf-16-le", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "koi8-r")


class _Filter(TextInput):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """No name starts with a space, so there it marks a file."""
        return bool(self.value or key != "space") and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """With nothing left to rub out, backspace goes up a folder."""
        is_idle = action == "delete_left" and not self.value
        return not is_idle and super().check_action(action, parameters)


class OpenPicker(Picker[list[Path]]):
    KEY_GROUP = "open_picker"

    def __init__(
        self, title: str, folder: Path, several: bool, offers_encoding: bool = False
    ) -> None:
        super().__init__(title, folder, _Filter(placeholder=self.tr("picker.type_to_find")))
        self._several, self._offers_encoding = several, offers_encoding
        self.encoding: str | None = None
        self._marked: dict[Path, None] = {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "encoding":
            return self._offers_encoding
        return self._several or action not in ("mark", "whole")

    def action_choose(self) -> None:
        item, text = self.item, self.field.value
        typed = self.resolved(text)
        if text.strip() in ("..", "~") or (not item and text and is_folder(typed)):
            self.go_into(typed)
        elif item and item.is_folder:
            self.go_into(item.path)
        elif item:
            self.dismiss(list(self._marked) or [item.path])
        elif paths := ([typed] if text and exists(typed) else dropped_paths(text)):
            self.dismiss(paths if self._several else paths[:1])
        else:
            self.refuse(Message("picker.no_such_file"))

    def action_whole(self) -> None:
        """What is marked; or the folder under the cursor, or else the one that is listed."""
        folder, item = self.typed()[0], self.item
        is_inner = item and item.is_folder and item.path != folder.parent
        self.dismiss(list(self._marked) or [item.path if item and is_inner else folder])

    def action_mark(self) -> None:
        item, place = self.item, self.rows.highlighted
        if not item or place is None or item.path == self.typed()[0].parent:
            return
        if item.path in self._marked:
            del self._marked[item.path]
        else:
            self._marked[item.path] = None
        self.rows.replace_option_prompt_at_index(place, self.label(item))
        self.rows.highlighted = min(place + 1, len(self.items) - 1)
        self.set_status(plain(self.hint(), self.painter.style("muted")))

    async def action_encoding(self) -> None:
        names = {"": self.tr("picker.guessed")} | {name: name for name in _ENCODINGS}
        title = self.tr("keys.open_picker.encoding")
        if (name := await choose(self.studio, title, names, self.encoding)) is not None:
            self.encoding = name or None
            self.set_status(plain(self.hint(), self.painter.style("muted")))

    def action_parent(self) -> None:
        left = self.folder
        self.go_into(left.parent)
        paths = [item.path for item in self.items]
        self.rows.highlighted = paths.index(left) if left in paths else self.first_choice()

    def first_choice(self) -> int | None:
        starts_with_parent = len(self.items) > 1 and not self.typed()[1]
        return int(starts_with_parent) if self.items else None

    def hint(self) -> str:
        marked = self.tr("picker.marked", count=len(self._marked)) if self._marked else ""
        return " · ".join(filter(None, (marked, self.encoding)))

    def label(self, item: Item) -> Text:
        is_marked = item.path in self._marked
        return Text.assemble(("* " if is_marked else "  ", "bold"), super().label(item))
