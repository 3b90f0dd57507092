"""The score calculator."""

from dataclasses import dataclass
from typing import Any

from tui_bridge.analysis.wording import points
from tui_bridge.game import BRIDGE, Contract
from tui_bridge.game.scoring import Stakes, imps
from tui_bridge.support.errors import Translator


@dataclass(frozen=True)
class Calculation:
    stakes: Stakes
    contract: Contract
    tricks: int
    against: int | None = None
    """In bridge, the score of the pair that held declarer's cards at the other table."""

    @property
    def terms(self) -> tuple[str, ...]:
        """What the result depends on in this game, besides contract and tricks."""
        return (*self.stakes.terms, "against") if self.stakes.game is BRIDGE else self.stakes.terms

    @property
    def scores(self) -> tuple[float, ...]:
        return self.stakes.scores(self.contract, self.tricks)

    @property
    def imps(self) -> int | None:
        if self.against is None or "against" not in self.terms:
            return None
        return imps(self.scores[0] - self.against)

    def as_json(self) -> dict[str, Any]:
        if self.stakes.game is not BRIDGE:
            return {"scores": list(self.scores)}
        return {"score": self.scores[0]} | ({} if self.imps is None else {"imps": self.imps})

    def rows(self, say: Translator) -> list[tuple[str, str]]:
        names = [say(f"scoring.role.{role}", game=self.stakes.game) for role in self.stakes.roles]
        rows = list(zip(names, map(points, self.scores), strict=True))
        return rows if self.imps is None else [*rows, (say("scoring.imps"), points(self.imps))]
