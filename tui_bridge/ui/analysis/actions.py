"""The keys and palette entries of the analysis screens."""

from tui_bridge.ui.input.action import Action, has_problem

_HERE = "tui_bridge.ui.analysis"

ACTIONS = [
    Action("analysis.tricks", "w", f"{_HERE}.tricks:open_tricks", has_problem, headline=True),
    Action("analysis.review", "m", f"{_HERE}.review:open_review", has_problem, headline=True),
    Action("analysis.layouts", "L", f"{_HERE}.layouts:open_layouts", has_problem, headline=True),
    Action("analysis.bid", "U", f"{_HERE}.bid:BidScreen", headline=True),
    Action("analysis.whist", "V", f"{_HERE}.whist:WhistScreen"),
    Action("analysis.discard", "f8", f"{_HERE}.discard:open_discard", headline=True),
    Action("analysis.score", run=f"{_HERE}.score:ScoreScreen"),
    Action("tricks.set_up", "enter", footer=True),
    Action("tricks.switch_cards", "v", footer=True),
    Action("tricks.run", "ctrl+r", footer=True),
    Action("review.next_mistake", "n", footer=True, waits=True),
    Action("review.previous_mistake", "p", footer=True),
    Action("review.go_there", "enter", footer=True),
    Action("review.unseen", "u", footer=True),
    Action("review.run", "ctrl+r", footer=True),
    Action("layouts.run", "ctrl+r", footer=True),
    Action("layouts.options", "o", footer=True),
    Action("layouts.conditions", "f3,c", footer=True),
    Action("layouts.export", "e", footer=True),
    Action("layouts.background", "b", footer=True),
    Action("layouts.new", "ctrl+n", footer=True),
    Action("bid.run", "ctrl+r", footer=True),
    Action("bid.choose", "enter", footer=True),
    Action("bid.take", "ctrl+t", footer=True),
    Action("whist.run", "enter,ctrl+r", footer=True),
    Action("whist.take", "ctrl+t", footer=True),
    Action("discard.run", "ctrl+r", footer=True),
    Action("discard.choose", "enter", footer=True),
    Action("discard.play", "I", footer=True, waits=True),
    Action("discard.background", "b", footer=True),
]
