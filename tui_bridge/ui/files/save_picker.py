"""The pickers for a file, or a folder, to write to."""

from collections.abc import Callable
from pathlib import Path

from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.files.listing import Item
from tui_bridge.ui.files.paths import is_folder
from tui_bridge.ui.files.picker import Picker
from tui_bridge.ui.widgets.fields import TextInput


class SavePicker(Picker[Path]):
    """`complete` gives the path that a typed one stands for, or refuses it."""

    def __init__(
        self, title: str, suggested: Path, complete: Callable[[Path], Path], hint: str = ""
    ) -> None:
        super().__init__(title, suggested.parent, TextInput(suggested.name))
        self._name_offered, self._complete, self._hint = suggested.name, complete, hint

    def action_choose(self) -> None:
        item, typed = self.item, self.resolved(self.field.value)
        if item and item.is_folder:
            self.go_into(item.path, self.typed()[1] or self._name_offered)
        elif not item and (is_folder(typed) or not self.typed()[1].strip()):
            self.go_into(typed, self._name_offered)
        else:
            try:
                self.dismiss(self._complete(item.path if item else typed))
            except BridgeError as error:
                self.refuse(error.message)

    def offered(self, folder: Path, name: str) -> list[Item]:
        return super().offered(folder, "")

    def hint(self) -> str:
        return self._hint


class FolderPicker(Picker[Path]):
    def __init__(self, title: str, folder: Path) -> None:
        super().__init__(title, folder, TextInput())

    def action_choose(self) -> None:
        if self.item:
            self.go_into(self.item.path)
        else:
            self.dismiss(self.resolved(self.field.value))

    def offered(self, folder: Path, name: str) -> list[Item]:
        return [item for item in super().offered(folder, name) if item.is_folder]

    def hint(self) -> str:
        return self.tr("picker.folder_hint")
