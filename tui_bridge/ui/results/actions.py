"""The keys of the results screen."""

from tui_bridge.ui.input.action import Action, has_problem

_HERE = "tui_bridge.ui.results"

ACTIONS = [
    Action("results.open", "T", f"{_HERE}.screen:open_results", has_problem, headline=True),
    Action("report.go_there", "enter", footer=True),
    Action("report.next_view", "v", footer=True, method="turn_view", args=(1,)),
    Action("report.previous_view", "V", method="turn_view", args=(-1,)),
    Action("report.sort", "s", footer=True),
    Action("report.narrow", "f", footer=True),
    Action("report.unseen", "u", footer=True),
    Action("report.export", "e", footer=True),
    Action("report.scoring", "c"),
    Action("report.notices", "n"),
    Action("report.run", "ctrl+r", footer=True),
]
