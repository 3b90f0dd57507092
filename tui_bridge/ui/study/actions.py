"""The keys of the problem list, the library and practice."""

from tui_bridge.ui.action import Action, has_position

DESCRIBE = "tui_bridge.study.wording:describe"

ACTIONS = [
    Action("study.search", "/", run="tui_bridge.ui.study.problem_pane:search_list"),
    Action("study.library", "ctrl+l", run="tui_bridge.ui.study.browser:open_library", footer=True),
    Action("study.practise", "P", run="tui_bridge.ui.study.practice:practise", when=has_position),
    Action("rows.up", "up"),
    Action("rows.down", "down"),
    Action("rows.page_up", "pageup"),
    Action("rows.page_down", "pagedown"),
    Action("rows.first", "home"),
    Action("rows.last", "end"),
    Action("problems.open", "enter"),
    Action("problems.clear_search", "escape"),
    Action("library.open", "enter", footer=True),
    Action("library.study", "o", footer=True),
    Action("library.search", "/", footer=True),
    Action("library.filter", "f", footer=True),
    Action("shelves.unfold", "right"),
    Action("shelves.fold", "left"),
    Action("library.practise", "P"),
    Action("library.add_folder", "ctrl+o"),
    Action("library.remove_folder", "delete"),
    Action("practice.hint", "i", footer=True),
    Action("practice.retry", "R", footer=True),
    Action("practice.next_unsolved", "N", footer=True),
    Action("practice.refutation", "W", footer=True),
    Action("practice.give_up", "O", footer=True),
]
