"""The conditions editor in a dialog."""

from textual.app import ComposeResult

from tui_bridge.dealing import Conditions
from tui_bridge.game import Seat
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.dealing.editor import ConditionsEditor


class NarrowScreen(Dialog[Conditions]):
    """For some seats and their partnerships. Rarity is told only when the whole table is open."""

    KEY_GROUP = "narrow"
    TITLE_KEY = "dealing.ui.title"
    DEFAULT_CSS = "NarrowScreen ConditionsEditor { height: 17; }"

    def __init__(self, conditions: Conditions, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        holders = [holder for holder in conditions.holders if set(holder.seats) <= set(seats)]
        is_whole_table = len(holders) == len(conditions.holders)
        self._editor = ConditionsEditor(conditions, holders, tells_odds=is_whole_table)

    def compose_body(self) -> ComposeResult:
        yield self._editor

    def action_accept(self) -> None:
        if not self._editor.fault:
            self.dismiss(self._editor.conditions)
