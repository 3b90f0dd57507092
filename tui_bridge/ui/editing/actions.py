"""The keys and palette entries for files, the list and the editors."""

from tui_bridge.game import SEATS
from tui_bridge.ui.action import Action, has_problem
from tui_bridge.ui.session import Session

_HERE = "tui_bridge.ui.editing."
_EDITORS, _LIST, _TURNS = _HERE + "editors:", _HERE + "list_edits:", _HERE + "rearranging:"

ON_START = _HERE + "recovery:on_start"
ON_PASTE = _HERE + "opening:take_text"
ON_EXIT = _HERE + "keeper:wind_up"
BEFORE_DISCARD = _HERE + "guard:may_discard"


def _may_edit(session: Session) -> bool:
    """Not in practice and the like, where an editor would show the hidden cards."""
    return session.entry is not None and session.mode is None


def _may_bid(session: Session) -> bool:
    entry = session.entry
    return _may_edit(session) and entry is not None and entry.problem.game.players == len(SEATS)


ACTIONS = [
    Action("file.open", "ctrl+o", _HERE + "opening:open_files", footer=True, headline=True),
    Action("file.add", "", _HERE + "opening:add_files"),
    Action("file.type_deal", "ctrl+v", _HERE + "opening:type_deal"),
    Action("file.save", "ctrl+s", _HERE + "saving:save"),
    Action("file.save_as", "f12", _HERE + "saving:save_as", has_problem),
    Action("file.export", "e", _HERE + "export:export_open", has_problem, headline=True),
    Action("file.copy", "y", _HERE + "copying:copy_problem", has_problem),
    Action("file.convert", "", _HERE + "converter:show_converter"),
    Action("file.recover", "", _HERE + "recovery:recover"),
    Action("edit.new", "ctrl+n", _EDITORS + "new_problem", headline=True),
    Action("edit.problem", "ctrl+e", _EDITORS + "edit_problem", _may_edit),
    Action("edit.auction", "B", _EDITORS + "edit_auction", _may_bid),
    Action("edit.tags", "ctrl+t", _EDITORS + "edit_tags", _may_edit),
    Action("edit.keep_table", "", _LIST + "keep_table", _may_edit),
    Action("edit.delete", "delete", _LIST + "delete", _may_edit),
    Action("edit.duplicate", "ctrl+d", _LIST + "duplicate", _may_edit),
    Action("edit.move_up", "shift+up", _LIST + "move_up", _may_edit),
    Action("edit.move_down", "shift+down", _LIST + "move_down", _may_edit),
    Action("edit.undo", "ctrl+z", _LIST + "undo"),
    Action("edit.redo", "ctrl+y", _LIST + "redo"),
    Action("edit.rotate", "", _TURNS + "rotate", _may_edit),
    Action("edit.rotate_back", "", _TURNS + "rotate_back", _may_edit),
    Action("edit.swap_north_south", "", _TURNS + "swap_north_south", _may_edit),
    Action("edit.swap_east_west", "", _TURNS + "swap_east_west", _may_edit),
    Action("edit.swap_suits", "", _TURNS + "swap_suits", _may_edit),
    Action("edit.next_dealer", "", _TURNS + "next_dealer", _may_edit),
    Action("edit.next_vulnerability", "", _TURNS + "next_vulnerability", _may_edit),
    Action("editor.accept", "ctrl+s", footer=True),
    Action("hands.grid", "ctrl+g", footer=True),
    Action("hands.fill", "ctrl+l", footer=True),
    Action("hands.ending", "ctrl+t"),
    Action("hands.undo", "ctrl+z"),
    *(Action(f"cards.{seat.name.lower()}", str(seat).lower(), footer=True) for seat in SEATS),
    Action("cards.out", "x,delete", footer=True),
    *(Action(f"cards.{way}", way, palette=False) for way in ("left", "right", "up", "down")),
    Action("picker.choose", "enter", footer=True),
    Action("picker.complete", "tab"),
    Action("picker.up", "up", palette=False),
    Action("picker.down", "down", palette=False),
    Action("picker.page_up", "pageup", palette=False),
    Action("picker.page_down", "pagedown", palette=False),
    Action("open_picker.mark", "space,insert", footer=True),
    Action("open_picker.whole", "ctrl+o", footer=True),
    Action("open_picker.parent", "backspace", palette=False),
    Action("copy.copy", "enter,y", footer=True),
    Action("copy.save", "ctrl+s", footer=True),
    Action("converter.add", "ctrl+o", footer=True),
    Action("converter.run", "ctrl+r,enter", footer=True),
    Action("converter.remove", "delete", footer=True),
]
