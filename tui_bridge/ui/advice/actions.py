"""The keys and palette entries of the advice screens."""

from tui_bridge.ui.action import Action, has_position, has_problem

ACTIONS = [
    Action("hidden.advise", "i", run="tui_bridge.ui.advice.screen:open_advice", when=has_problem),
    Action("hidden.play", "I", run="tui_bridge.ui.advice.hidden_play:start", when=has_position),
    Action("hidden.suit", run="tui_bridge.ui.advice.suit_screen:open_suit"),
    Action("advice.choose", "enter", footer=True, palette=False),
    Action("advice.goal", "g", footer=True),
    Action("advice.narrow", "c", footer=True),
    Action("advice.restart", "ctrl+r"),
    Action("plan.next_card", "space", footer=True),
    Action("hidden_play.review", "m", footer=True),
    Action("hindsight.open", "enter", footer=True, palette=False),
    Action("hindsight.resume", "ctrl+r"),
    Action("single_suit.restart", "ctrl+r"),
]
