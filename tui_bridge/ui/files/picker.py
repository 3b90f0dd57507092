"""Choosing files by keyboard: type to narrow or to name a path, arrows to choose."""

import os
from pathlib import Path
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.style import Style

from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.files.listing import Item, folder_items, matching
from tui_bridge.ui.files.paths import is_folder, typed_path
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import TextInput, plain

Result = TypeVar("Result")
_MOST_ROWS = 400
_HEADING_ROOM = 50


class FileRows(Options, can_focus=False):
    """The name field keeps the focus, so the row under the cursor is marked more strongly."""

    DEFAULT_CSS = "FileRows { height: 1fr; max-height: 100%; text-wrap: nowrap; }"

    def get_visual_style(self, *component_classes: str, partial: bool = False) -> Style:
        style = super().get_visual_style(*component_classes, partial=partial)
        is_cursor = "option-list--option-highlighted" in component_classes
        return style + Style(reverse=True) if is_cursor else style


class Picker(FullScreen[Result]):
    KEY_GROUP = "picker"
    DEFAULT_CSS = "Picker .body { padding: 0 1; } Picker Input { margin: 1 0; }"

    def __init__(self, title: str, folder: Path, field: TextInput) -> None:
        super().__init__()
        self.folder, self.field, self.rows = folder, field, FileRows(compact=True)
        self.items: list[Item] = []
        self._caption = title
        self._listed: tuple[Path, list[Item]] | None = None

    def compose_body(self) -> ComposeResult:
        yield self.field
        yield self.rows

    def on_mount(self) -> None:
        self.show_rows()

    def on_input_changed(self) -> None:
        self.show_rows()

    def on_input_submitted(self) -> None:
        self.action_choose()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        raise NotImplementedError

    def action_move_row(self, by: int) -> None:
        self.rows.move_cursor(by)

    def action_move_page(self, by: int) -> None:
        if self.items:
            place = (self.rows.highlighted or 0) + by * self.rows.size.height
            self.rows.highlighted = max(0, min(place, len(self.items) - 1))

    def action_complete(self) -> None:
        folder, name = self.typed()
        found = [self.item] if self.item else matching(self.items, name)
        if found and found[0].path.parent == folder != found[0].path:
            start = self.field.value[: len(self.field.value) - len(name)]
            self.field.value = start + found[0].path.name + os.sep * found[0].is_folder
            self.field.action_end()

    @property
    def item(self) -> Item | None:
        place = self.rows.highlighted
        return None if place is None else self.items[place]

    def typed(self) -> tuple[Path, str]:
        """The folder that the field points into, and the start of a name in it."""
        text = self.field.value
        cut = max(text.rfind(os.sep), text.rfind("/")) + 1
        return self.resolved(text[:cut]), text[cut:]

    def resolved(self, text: str) -> Path:
        return Path(os.path.normpath(self.folder / typed_path(text)))

    def go_into(self, folder: Path, name: str = "") -> None:
        self.folder, self.field.value = folder, name
        self.show_rows()

    def show_rows(self) -> None:
        folder, name = self.typed()
        try:
            items, status = self.offered(folder, name), self.hint()
        except BridgeError as error:
            items, status = [Item(folder.parent, True)], self.tr.tell(error.message)
        if len(items) > _MOST_ROWS:
            status = self.tr("picker.more", count=len(items) - _MOST_ROWS)
        self.items = items[:_MOST_ROWS]
        self.rows.set_options(map(self.label, self.items))
        self.rows.highlighted = self.first_choice()
        where = str(folder) if len(str(folder)) < _HEADING_ROOM else f"…{folder}"[-_HEADING_ROOM:]
        self.set_heading(plain(self._caption, self.painter.style("heading")) + plain(f" · {where}"))
        self.set_status(plain(status, self.painter.style("muted")))

    def offered(self, folder: Path, name: str) -> list[Item]:
        if not self._listed or self._listed[0] != folder:
            self._listed = folder, folder_items(folder) if is_folder(folder) else []
        above = [] if name or folder.parent == folder else [Item(folder.parent, True)]
        return above + matching(self._listed[1], name)

    def first_choice(self) -> int | None:
        return None

    def hint(self) -> str:
        return ""

    def label(self, item: Item) -> Text:
        name = item.path.name.replace("\n", " ") if item.path.parent == self.typed()[0] else ".."
        style = self.painter.style("accent" if item.is_folder else "muted")
        is_plain = item.is_likely and not item.is_folder
        return plain(name + os.sep * item.is_folder, "" if is_plain else style)
