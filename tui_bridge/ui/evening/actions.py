"""The keys of result entry. Letters are what a result is typed in, so none is a key."""

from tui_bridge.ui.input.action import Action, cursor_keys

ACTIONS = [
    Action("evenings.open", "D", "tui_bridge.ui.evening.screen:open_evening"),
    Action("evening.enter", "enter", palette=False),
    *cursor_keys("evening", "row", "page"),
    Action("evening.order", "tab", footer=True),
    Action("evening.next_missing", "ctrl+g", footer=True),
    Action("evening.next_doubt", "f6"),
    Action("evening.names", "f2", footer=True),
    Action("evening.deals", "f3", footer=True),
    Action("evening.print", "f4", footer=True),
    Action("evening.report", "f5"),
    Action("evening.details", "ctrl+t"),
    Action("evening.swap", "f7"),
    Action("evening.new", "ctrl+n"),
    Action("evening.open", "ctrl+o"),
    Action("evening.save", "ctrl+s"),
    Action("evening.undo", "ctrl+z"),
    Action("evening.redo", "ctrl+y"),
]
