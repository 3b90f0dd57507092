"""The keys and palette entries for files."""

from tui_bridge.ui.input.action import Action, cursor_keys, has_problem

_HERE = "tui_bridge.ui.files."

ACTIONS = [
    Action("file.open", "ctrl+o", _HERE + "opening:open_files", footer=True, headline=True),
    Action("file.open_unspoiled", "ctrl+u", _HERE + "opening:open_files", args=(False, True)),
    Action("file.add", "", _HERE + "opening:open_files", args=(True,)),
    Action("file.type_deal", "ctrl+v", _HERE + "opening:type_deal"),
    Action("file.save", "ctrl+s", _HERE + "saving:save"),
    Action("file.save_as", "f12", _HERE + "saving:save_as", has_problem),
    Action("file.export", "e", _HERE + "export:export_open", has_problem, headline=True),
    Action("file.copy", "y", _HERE + "copying:copy_problem", has_problem),
    Action("file.convert", "", _HERE + "converter:Converter"),
    Action("picker.choose", "enter", footer=True),
    Action("picker.complete", "tab"),
    *cursor_keys("picker", "row", "page"),
    Action("open_picker.mark", "space,insert", footer=True),
    Action("open_picker.whole", "ctrl+o", footer=True),
    Action("open_picker.encoding", "ctrl+t", footer=True),
    Action("open_picker.parent", "backspace", palette=False),
    Action("copy.copy", "enter,y", footer=True),
    Action("copy.save", "ctrl+s", footer=True),
    Action("converter.add", "ctrl+o", footer=True),
    Action("converter.run", "ctrl+r,enter", footer=True),
    Action("converter.remove", "delete", footer=True),
    Action("file.recover", "", "tui_bridge.ui.recovery.offer:recover"),
]
