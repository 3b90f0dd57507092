"""The keys and palette entries for the list and the editors."""

from tui_bridge.game import SEATS, Seat
from tui_bridge.ui.input.action import Action, cursor_keys
from tui_bridge.ui.state.session import Session

_HERE = "tui_bridge.ui.editors."


def _may_edit(session: Session) -> bool:
    """Not in practice and the like, where an editor would show the hidden cards."""
    return session.entry is not None and session.mode is None


def _may_bid(session: Session) -> bool:
    entry = session.entry
    return _may_edit(session) and entry is not None and entry.problem.game.players == len(SEATS)


ACTIONS = [
    Action("edit.new", "ctrl+n", _HERE + "opening:new_problem", headline=True),
    Action("edit.problem", "ctrl+e", _HERE + "opening:edit_problem", _may_edit),
    Action("edit.auction", "B", _HERE + "opening:edit_listed", _may_bid, args=("auction",)),
    Action("edit.tags", "ctrl+t", _HERE + "opening:edit_listed", _may_edit, args=("tags",)),
    Action("edit.keep_table", "", _HERE + "list_edits:keep_table", _may_edit),
    Action("edit.delete", "delete", _HERE + "list_edits:delete", _may_edit),
    Action("edit.duplicate", "ctrl+d", _HERE + "list_edits:duplicate", _may_edit),
    Action("edit.move_up", "shift+up", _HERE + "list_edits:move", _may_edit, args=(-1,)),
    Action("edit.move_down", "shift+down", _HERE + "list_edits:move", _may_edit, args=(1,)),
    Action("edit.undo", "ctrl+z", _HERE + "list_edits:undo"),
    Action("edit.redo", "ctrl+y", _HERE + "list_edits:redo"),
    Action("edit.rotate", "", _HERE + "rearranging:rotate", _may_edit, args=(1,)),
    Action("edit.rotate_back", "", _HERE + "rearranging:rotate", _may_edit, args=(-1,)),
    Action("edit.swap_north_south", "", _HERE + "rearranging:swap", _may_edit, args=(Seat.NORTH,)),
    Action("edit.swap_east_west", "", _HERE + "rearranging:swap", _may_edit, args=(Seat.EAST,)),
    Action("edit.swap_suits", "", _HERE + "rearranging:swap_suits", _may_edit),
    Action("edit.next_dealer", "", _HERE + "rearranging:next_dealer", _may_edit),
    Action("edit.next_vulnerability", "", _HERE + "rearranging:next_vulnerability", _may_edit),
    Action("editor.accept", "ctrl+s", footer=True),
    Action("hands.grid", "ctrl+g", footer=True),
    Action("hands.fill", "ctrl+l", footer=True),
    Action("hands.ending", "ctrl+t"),
    Action("hands.undo", "ctrl+z"),
    *(
        Action(
            f"cards.{seat.name.lower()}",
            str(seat).lower(),
            footer=True,
            method="give",
            args=(seat,),
        )
        for seat in SEATS
    ),
    Action("cards.out", "x,delete", footer=True, method="give", args=(None,)),
    *cursor_keys("cards", "column", "row"),
]
