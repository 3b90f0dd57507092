"""The figures on a preferans score sheet, and what they come to."""

from collections.abc import Sequence
from dataclasses import dataclass

from tui_bridge.game.scoring.house_rules import WHISTS_A_POINT, HouseRules


@dataclass
class Tally:
    """A figure for each player. All are wholes or halves, which floats hold exactly."""

    pool: list[float]
    mountain: list[float]
    whists: list[list[float]]
    """By the player who writes them, and then the one they are written against."""

    @staticmethod
    def blank(players: int) -> "Tally":
        return Tally([0] * players, [0] * players, [[0] * players for _ in range(players)])

    @property
    def players(self) -> range:
        return range(len(self.pool))

    def plus(self, other: "Tally", places: Sequence[int]) -> "Tally":
        """`places` tells which of our players each of the other's is."""
        total = Tally([*self.pool], [*self.mountain], [[*row] for row in self.whists])
        for theirs, ours in enumerate(places):
            total.pool[ours] += other.pool[theirs]
            total.mountain[ours] += other.mountain[theirs]
            for against, whists in zip(places, other.whists[theirs], strict=True):
                total.whists[ours][against] += whists
        return total

    def net_whists(self, player: int) -> float:
        return sum(self.whists[player]) - sum(row[player] for row in self.whists)

    def settlement(self, rules: HouseRules) -> tuple[float, ...]:
        """What each player wins, in whists. They add up to zero."""
        balances = [rules.tariff.scale * self.pool[n] - self.mountain[n] for n in self.players]
        count, total = len(balances), sum(balances)
        return tuple(
            WHISTS_A_POINT * (count * balances[n] - total) / count + self.net_whists(n)
            for n in self.players
        )
