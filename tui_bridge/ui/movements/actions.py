"""The keys of the movements screen."""

from tui_bridge.ui.input.action import Action

ACTIONS = [
    Action("movements.open", "M", "tui_bridge.ui.movements.screen:open_movements", headline=True),
    Action("movement.switch", "space", footer=True),
    Action("movement.switch_round", "w"),
    Action("movement.improve", "ctrl+r", footer=True),
    Action("movement.next_view", "v", footer=True, method="turn_view", args=(1,)),
    Action("movement.previous_view", "V", method="turn_view", args=(-1,)),
    Action("movement.zoom", "z"),
    Action("movement.make", "ctrl+n", footer=True),
    Action("movement.open", "ctrl+o"),
    Action("movement.save", "ctrl+s"),
    Action("movement.edit_table", "enter"),
    Action("movement.edit_text", "ctrl+e"),
    Action("movement.absent", "a"),
    Action("movement.universal", "U"),
    Action("movement.print", "e", footer=True),
    Action("movement.deal", "ctrl+g"),
    Action("movement.score", "s"),
    Action("movement.copy", "y"),
    Action("movement.undo", "u"),
    Action("movement.redo", "r"),
    Action("movement_text.accept", "ctrl+s", footer=True),
]
