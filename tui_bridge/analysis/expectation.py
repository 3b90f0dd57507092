"""The expected score of contracts, from a histogram of declarer's tricks."""

from collections.abc import Iterable
from dataclasses import dataclass

from tui_bridge.analysis.histogram import Estimate, Histogram
from tui_bridge.game import Contract, Position, Seat
from tui_bridge.game.scoring import Stakes


@dataclass(frozen=True)
class Expectation:
    contract: Contract
    chance: Estimate
    """That the contract makes."""
    scores: tuple[Estimate, ...]
    """In the order of `Stakes.roles`."""

    @property
    def score(self) -> Estimate:
        """Declarer's."""
        return self.scores[0]


def expect(histogram: Histogram, contract: Contract, stakes: Stakes) -> Expectation:
    results = range(stakes.game.hand_size + 1)
    by_player = zip(*(stakes.scores(contract, tricks) for tricks in results), strict=True)
    chance = histogram.mean([stakes.is_made(contract, tricks) for tricks in results])
    return Expectation(contract, chance, tuple(map(histogram.mean, by_player)))


def best_of(expectations: Iterable[Expectation]) -> Expectation:
    """The best for declarer; of equals, the first."""
    return max(expectations, key=lambda expectation: round(expectation.score.value, 9))


def expect_levels(
    histogram: Histogram, position: Position, stakes: Stakes, doubles: int = 0
) -> list[Expectation]:
    """Every level in a position's strain, from the counted side's tricks; none for an ending."""
    if position.deal.size != position.game.hand_size:
        return []
    if not position.is_counted(declarer_of(position)):
        histogram = histogram.for_other_side()
    return [expect(histogram, bid, stakes) for bid in stakes.contracts(position.strain, doubles)]


def expect_doubles(
    histogram: Histogram, position: Position, stakes: Stakes
) -> list[list[Expectation]]:
    """The levels undoubled, and then doubled and redoubled if the game has that."""
    choices = range(stakes.game.most_doubles + 1)
    lists = (expect_levels(histogram, position, stakes, doubles) for doubles in choices)
    return [levels for levels in lists if levels]


def declarer_of(position: Position) -> Seat:
    """Where none is named, the player on the opening leader's right."""
    return position.declarer or position.opening_leader.right
