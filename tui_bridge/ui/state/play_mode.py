"""The hook through which practice and hidden-hands play take over the table."""

from typing import TYPE_CHECKING, ClassVar

from tui_bridge.game import Card, Position, Seat
from tui_bridge.play.player import Seated, with_open_cards

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver


class PlayMode:
    KEY_GROUP: ClassVar[str | None] = None
    """The group of the actions that this mode's `action_*` methods carry out."""

    HIDES_COMMENTS: ClassVar[bool] = False
    """Whether the list keeps back even a short comment, which may place a card."""

    floor: int = 0
    """Undo never goes below so many cards."""

    @property
    def reveals(self) -> bool:
        """Whether values, the best line, the best card and the comment may be shown."""
        return False

    @property
    def is_blind(self) -> bool:
        """Whether the hidden cards must be kept from exports and other screens too."""
        return False

    def hidden_seats(self, position: Position) -> frozenset[Seat]:
        return frozenset()

    def is_users_turn(self, position: Position) -> bool:
        return True

    def opponent(self, solver: "Solver") -> Seated:
        """Who plays the program's cards. It is made and asked in a worker thread."""
        return with_open_cards(solver.best_card)

    def card_played(self, before: Position, card: Card, by_user: bool) -> None:
        """Called once the session has moved on."""

    def problem_changed(self) -> bool:
        """Whether the mode stays on for the problem that is now on the table."""
        return False

    def banner(self) -> str:
        return ""

    def parting_question(self) -> str:
        """What to ask before the user leaves the mode, if anything would be lost."""
        return ""

    def notes(self) -> str:
        """Shown below the best line, as the banner is above it."""
        return ""

    def ended(self) -> None:
        """Called once the mode is off."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return True
