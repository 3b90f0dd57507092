"""What the composer is asked for."""

from dataclasses import dataclass

from tui_bridge.game import Game, Strain
from tui_bridge.study.kinds import Kind
from tui_bridge.study.themes import KILLING_LEAD
from tui_bridge.study.themes.catalogue import CATALOGUE
from tui_bridge.support.errors import IllegalError

FEWEST_CARDS = 4


@dataclass(frozen=True)
class Order:
    game: Game
    kind: Kind
    cards: int
    grade: int = 1
    """At least."""
    theme: str | None = None
    only_moves: int = 0
    """At least."""
    mid_trick: bool = False
    """Whether the key may follow to a trick, as well as lead to one."""

    @property
    def is_full_deal(self) -> bool:
        return self.cards == self.game.hand_size

    def check(self) -> None:
        """Raise a `BridgeError` if no problem can fit."""
        if not FEWEST_CARDS <= self.cards <= self.game.hand_size:
            raise IllegalError("compose.bad_cards", least=FEWEST_CARDS, most=self.game.hand_size)
        if self.kind.is_misere and Strain.MISERE not in self.game.strains:
            raise IllegalError("game.strain_not_in_game", strain=Strain.MISERE)
        if self.theme and not self._allows(self.theme):
            raise IllegalError("compose.theme_impossible", theme=self.theme)

    def _allows(self, theme: str) -> bool:
        fits_size = self.is_full_deal or theme != KILLING_LEAD
        return fits_size and CATALOGUE[theme].can_arise(self.game, self.kind)

    def __str__(self) -> str:
        """It seeds the search, so a wish left unsaid must not change it."""
        wishes = self.game, self.kind, self.cards, self.grade, self.theme
        return " ".join(map(str, (*wishes, *filter(None, [self.only_moves]))))
