"""One way to score either game."""

from dataclasses import dataclass

from tui_bridge.game.contract import MISERE, Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import BRIDGE, Game
from tui_bridge.game.scoring.bridge import bridge_score
from tui_bridge.game.scoring.preferans import DEFAULT_WHIST, Whist, preferans_scores


@dataclass(frozen=True, slots=True)
class Stakes:
    """All that a score depends on besides contract and tricks. A game ignores the other's terms."""

    game: Game
    vulnerable: bool = False
    players: int = 3
    whist: Whist = DEFAULT_WHIST

    @property
    def terms(self) -> tuple[str, ...]:
        """The names of the fields that matter in this game."""
        return ("vulnerable",) if self.game is BRIDGE else ("players", "whist")

    @property
    def roles(self) -> tuple[str, ...]:
        """Whose scores `scores` gives."""
        everyone = ("declarer", "whister", "third", "fourth")
        return everyone[: 1 if self.game is BRIDGE else self.players]

    def scores(self, contract: Contract, tricks: int) -> tuple[float, ...]:
        """The scores when declarer takes `tricks`, declarer's first."""
        if self.game is BRIDGE:
            return (bridge_score(contract, tricks, self.vulnerable),)
        return preferans_scores(contract, tricks, self.players, self.whist)

    def is_made(self, contract: Contract, tricks: int) -> bool:
        return Result(self.game, contract, tricks).is_made

    def contracts(self, strain: Strain, doubles: int = 0) -> list[Contract]:
        """Every contract in a strain, from the lowest."""
        if strain is Strain.MISERE:
            return [MISERE]
        return [Contract(level, strain, doubles) for level in self.game.levels]
