"""The keys and palette entries of the dealing screens."""

from tui_bridge.ui.input.action import Action, has_problem

_HERE = "tui_bridge.ui.dealing"

ACTIONS = [
    Action("dealing.pane", "f3", run=f"{_HERE}.conditions_pane:show_conditions", headline=True),
    Action("dealing.deal", "ctrl+g", run=f"{_HERE}.boards:deal_set", headline=True),
    Action("dealing.next", "f5", run=f"{_HERE}.boards:deal_next", waits=True),
    Action("dealing.simulate", "f4", run=f"{_HERE}.simulation:open_simulation", headline=True),
    Action("dealing.from_deal", run=f"{_HERE}.changes:recipe_from_deal", when=has_problem),
    Action("dealing.hide", run=f"{_HERE}.boards:hide_hands", when=has_problem),
    Action("terms.up", "up", palette=False),
    Action("terms.down", "down", palette=False),
    Action("terms.previous_seat", "pageup", palette=False),
    Action("terms.next_seat", "pagedown", palette=False),
    Action("terms.fields", "enter", footer=True),
    Action("terms.preset", "f6", footer=True),
    Action("conditions.deal", "ctrl+r", palette=False),
    Action("conditions.menu", "f7", footer=True, palette=False),
    Action("conditions.open", "ctrl+o"),
    Action("conditions.save", "ctrl+s"),
    Action("conditions.clear", "ctrl+n"),
    Action("conditions.undo", "ctrl+z"),
    Action("conditions.save_file"),
    Action("conditions.copy_line"),
    Action("conditions.type_line"),
    Action("conditions.rotate"),
    Action("conditions.swap_seats"),
    Action("conditions.swap_suits"),
    Action("conditions.switch_game"),
    Action("conditions.forget"),
    Action("narrow.accept", "ctrl+s", footer=True),
    Action("simulation.run", "ctrl+r", footer=True),
    Action("simulation.options", "o", footer=True),
    Action("simulation.conditions", "f3,c", footer=True),
    Action("simulation.view", "v", footer=True),
    Action("simulation.next_seat", "n", footer=True),
    Action("simulation.previous_seat", "p"),
    Action("simulation.export", "e"),
    Action("simulation.background", "b"),
]
