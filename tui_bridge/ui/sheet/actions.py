"""The keys of the score sheet. Letters are what a deal is typed in, so none is a key."""

from tui_bridge.ui.input.action import Action, cursor_keys

ACTIONS = [
    Action("sheet.open", "Z", "tui_bridge.ui.sheet.screen:open_sheet"),
    Action("score_sheet.enter", "enter", palette=False),
    *cursor_keys("score_sheet", "row", "page"),
    Action("score_sheet.delete", "f8", footer=True),
    Action("score_sheet.details", "f3", footer=True),
    Action("score_sheet.print", "f4", footer=True),
    Action("score_sheet.new", "ctrl+n", footer=True),
    Action("score_sheet.open", "ctrl+o"),
    Action("score_sheet.save", "ctrl+s"),
    Action("score_sheet.undo", "ctrl+z", footer=True),
    Action("score_sheet.redo", "ctrl+y"),
]
