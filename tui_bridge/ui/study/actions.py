"""The keys of the problem list, the library and practice."""

from tui_bridge.ui.input.action import Action, cursor_keys, has_position

_HERE = "tui_bridge.ui.study"

ACTIONS = [
    Action("study.search", "/", f"{_HERE}.problem_pane:search_list"),
    Action("study.library", "ctrl+l", f"{_HERE}.browser:open_library", footer=True, headline=True),
    Action("study.practise", "P", f"{_HERE}.practice:practise", has_position, headline=True),
    *cursor_keys("rows", "row", "page"),
    Action("rows.first", "home", palette=False),
    Action("rows.last", "end", palette=False),
    Action("problems.open", "enter", palette=False),
    Action("problems.clear_search", "escape", palette=False),
    Action("library.open", "enter", footer=True),
    Action("library.study", "o", footer=True),
    Action("library.search", "/", footer=True),
    Action("library.filter", "f", footer=True),
    Action("shelves.unfold", "right", palette=False),
    Action("shelves.fold", "left", palette=False),
    Action("library.practise", "P"),
    Action("library.add_folder", "ctrl+o"),
    Action("library.remove_folder", "delete"),
    Action("practice.hint", "i", footer=True, waits=True),
    Action("practice.retry", "R", footer=True),
    Action("practice.next_unsolved", "N", footer=True),
    Action("practice.refutation", "W", footer=True),
    Action("practice.give_up", "O", footer=True),
]
