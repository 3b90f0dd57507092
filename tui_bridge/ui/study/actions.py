"""The keys of the problem list, the library and practice."""

from tui_bridge.ui.input.action import Action, cursor_keys, has_position, may_look
from tui_bridge.ui.state.session import Session

_HERE = "tui_bridge.ui.study"


def _may_practise(session: Session) -> bool:
    return has_position(session) and may_look(session)


ACTIONS = [
    Action("study.search", "/", f"{_HERE}.problem_pane:search_list"),
    Action(
        "study.library",
        "ctrl+l",
        f"{_HERE}.browser:open_library",
        may_look,
        footer=True,
        headline=True,
    ),
    Action("study.practise", "P", f"{_HERE}.practice:practise", _may_practise, headline=True),
    Action("study.course", "ctrl+k", f"{_HERE}.course:open_course", headline=True),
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
    Action("practice.explain", "E", footer=True, waits=True),
    Action("practice.give_up", "O", footer=True),
]
