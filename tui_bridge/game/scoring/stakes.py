"""One way to score either game."""

from dataclasses import dataclass

from tui_bridge.game.contract import MISERE, Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import BRIDGE, Game
from tui_bridge.game.scoring.bridge import bridge_score
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.scoring.outcomes import Outcome
from tui_bridge.game.scoring.preferans import DEFAULT_WHIST, Whist, preferans_scores


@dataclass(frozen=True, slots=True)
class Stakes:
    """All that a score depends on besides contract and tricks. A game ignores the other's terms."""

    game: Game
    vulnerable: bool = False
    players: int = 3
    whist: Whist = DEFAULT_WHIST
    rules: HouseRules = USUAL_RULES

    @property
    def terms(self) -> tuple[str, ...]:
        """The fields that a form asks for in this game. `rules` come from the preferences."""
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
        return preferans_scores(contract, tricks, self.players, self.whist, self.rules)

    def settle(self, outcome: Outcome, run: int = 0) -> tuple[float, ...]:
        """A preferans deal's scores, in its own order of players, after `run` all-passes."""
        return outcome.tally(self.rules, self.players, run).settlement(self.rules)

    def is_made(self, contract: Contract, tricks: int) -> bool:
        return Result(self.game, contract, tricks).is_made

    def contracts(self, strain: Strain, doubles: int = 0) -> list[Contract]:
        """Every contract in a strain, from the lowest."""
        if strain is Strain.MISERE:
            return [MISERE]
        return [Contract(level, strain, doubles) for level in self.game.levels]
