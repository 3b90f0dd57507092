"""What the composer is asked for."""

from dataclasses import dataclass

from tui_bridge.game import BRIDGE, Game, Strain
from tui_bridge.study.kinds import Kind
from tui_bridge.study.themes import KILLING_LEAD, MISERE_CATCH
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

    @property
    def is_full_deal(self) -> bool:
        return self.cards == self.game.hand_size

    def check(self) -> None:
        """Raise a `BridgeError` if no problem can fit."""
        if not FEWEST_CARDS <= self.cards <= self.game.hand_size:
            raise IllegalError("compose.bad_cards", least=FEWEST_CARDS, most=self.game.hand_size)
        if self.kind.is_misere and Strain.MISERE not in self.game.strains:
            raise IllegalError("game.strain_not_in_game", strain=Strain.MISERE)
        if self.theme and not self._allows_theme():
            raise IllegalError("compose.theme_impossible", theme=self.theme)

    def _allows_theme(self) -> bool:
        if self.kind.is_misere or self.theme == MISERE_CATCH:
            return self.theme == MISERE_CATCH and self.kind is Kind.MISERE_CATCH
        if self.theme == KILLING_LEAD:
            return self.kind is Kind.DEFENCE and self.is_full_deal
        if self.game is BRIDGE:
            return True
        # In preferans nobody may decline a ruff, and declarer has no second hand.
        needs_partner = self.theme in ("entries", "trump-coup")
        return self.theme != "loser-on-loser" and (self.kind.is_defence or not needs_partner)

    def __str__(self) -> str:
        return " ".join(map(str, (self.game, self.kind, self.cards, self.grade, self.theme)))
