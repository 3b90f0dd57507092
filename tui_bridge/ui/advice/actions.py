"""The keys and palette entries of the advice screens."""

from tui_bridge.ui.input.action import Action, has_position, has_problem

_HERE = "tui_bridge.ui.advice"

ACTIONS = [
    Action("hidden.advise", "i", f"{_HERE}.screen:open_advice", has_problem, headline=True),
    Action("hidden.play", "I", f"{_HERE}.hidden_play:start", has_position),
    Action("hidden.suit", run=f"{_HERE}.suit_screen:SuitScreen"),
    Action("advice.choose", "enter", footer=True, palette=False),
    Action("advice.goal", "o", footer=True),
    Action("advice.narrow", "f3,c", footer=True),
    Action("advice.restart", "ctrl+r"),
    Action("plan.next_card", "space", footer=True, waits=True),
    Action("hidden_play.hint", "i", footer=True, waits=True),
    Action("hidden_play.claim", "C", footer=True, waits=True),
    Action("hidden_play.to_sheet", "Z", footer=True),
    Action("hidden_play.review", "m", footer=True),
    Action("hidden_play.next_deal", "N", footer=True),
    Action("hidden_play.replay", "R", footer=True),
    Action("hidden_play.seat", "S", footer=True),
    Action("hindsight.open", "enter", footer=True, palette=False),
    Action("hindsight.resume", "ctrl+r"),
    Action("single_suit.restart", "ctrl+r"),
]
