"""The keys and palette entries of the dealing screens."""

from functools import partial

from tui_bridge.ui.input.action import Action, cursor_keys, has_problem

_HERE = "tui_bridge.ui.dealing"
_SHOW_PANE = "tui_bridge.ui.app:BridgeApp.show_pane"
_in_pane = partial(Action, is_local=True)

ACTIONS = [
    Action("dealing.pane", "f3", _SHOW_PANE, args=("conditions",), headline=True),
    Action("dealing.deal", "ctrl+g", run=f"{_HERE}.boards:deal_set", headline=True),
    Action("dealing.next", "f5", run=f"{_HERE}.boards:deal_next", waits=True),
    Action("dealing.simulate", "f4", run=f"{_HERE}.simulation:open_simulation", headline=True),
    Action("dealing.from_deal", run=f"{_HERE}.changes:recipe_from_deal", when=has_problem),
    Action("dealing.script", "f9", run=f"{_HERE}.script_editor:edit_script"),
    Action("dealing.hide", run=f"{_HERE}.boards:hide_hands", when=has_problem),
    *cursor_keys("terms", "row"),
    Action("terms.previous_seat", "pageup", palette=False, method="move_seat", args=(-1,)),
    Action("terms.next_seat", "pagedown", palette=False, method="move_seat", args=(1,)),
    Action("terms.fields", "enter", footer=True),
    Action("terms.preset", "f6", footer=True),
    _in_pane("conditions.deal", "ctrl+r", run=f"{_HERE}.boards:deal_set", palette=False),
    Action("conditions.menu", "f7", footer=True, palette=False),
    _in_pane("conditions.open", "ctrl+o", run=f"{_HERE}.named_conditions:open_conditions"),
    _in_pane("conditions.save", "ctrl+s", run=f"{_HERE}.named_conditions:save_by_name"),
    Action("conditions.clear", "ctrl+n"),
    Action("conditions.undo", "ctrl+z"),
    _in_pane("conditions.save_file", run=f"{_HERE}.named_conditions:save_to_file"),
    _in_pane("conditions.copy_line", run=f"{_HERE}.named_conditions:copy_line"),
    _in_pane("conditions.type_line", run=f"{_HERE}.named_conditions:type_line"),
    Action("conditions.rotate"),
    _in_pane("conditions.swap_seats", run=f"{_HERE}.changes:swap_seats"),
    _in_pane("conditions.swap_suits", run=f"{_HERE}.changes:swap_suits"),
    Action("conditions.switch_game"),
    _in_pane("conditions.forget", run=f"{_HERE}.named_conditions:forget"),
    Action("narrow.accept", "ctrl+s", footer=True),
    Action("script.accept", "ctrl+s", footer=True),
    Action("script.open", "ctrl+o", footer=True),
    Action("simulation.run", "ctrl+r", footer=True),
    Action("simulation.options", "o", footer=True),
    Action("simulation.conditions", "f3,c", footer=True),
    Action("simulation.view", "v", footer=True),
    Action("simulation.next_seat", "n", footer=True, method="turn", args=(1,)),
    Action("simulation.previous_seat", "p", method="turn", args=(-1,)),
    Action("simulation.export", "e"),
    Action("simulation.background", "b"),
]
