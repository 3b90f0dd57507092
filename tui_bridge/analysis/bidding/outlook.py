"""What ten cards are worth over all talons: the results, free of numpy and the solver."""

from collections import Counter
from dataclasses import dataclass
from math import hypot
from statistics import fmean
from typing import NamedTuple

from tui_bridge.analysis.discard.talon import BIDS
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.game import MISERE, Card, Contract, Hand

TALONS = 231
LADDER = (*(bid for bid in BIDS if bid.level < 9), MISERE, *(bid for bid in BIDS if bid.level >= 9))
"""Every bid, in the order of the auction."""

_NEXT_TO_NOTHING = 0.5
"""In whists."""


class AfterTalon(NamedTuple):
    talon: Hand
    contract: Contract
    score: Estimate


@dataclass(frozen=True)
class Worth:
    """Of a contract that is played whatever comes, or of a bid that leaves a choice of them."""

    contract: Contract
    chance: Estimate
    """That declarer makes what is played."""
    score: Estimate
    talons: tuple[AfterTalon, ...]
    """Empty until every talon has been tried."""

    def by_card(self) -> list[tuple[Card, Estimate]]:
        """The score if the talon holds a card, from the most welcome."""
        scores: dict[Card, list[Estimate]] = {}
        for after in self.talons:
            for card in after.talon:
                scores.setdefault(card, []).append(after.score)
        means = {
            card: Estimate(
                fmean(e.value for e in each), hypot(*(e.error for e in each)) / len(each)
            )
            for card, each in scores.items()
        }
        return sorted(means.items(), key=lambda item: -item[1].value)

    def named(self) -> list[tuple[Contract, int]]:
        """The contracts that declarer would name, and after how many talons."""
        return Counter(after.contract for after in self.talons).most_common()


@dataclass(frozen=True)
class Outlook:
    bids: tuple[Worth, ...]
    """In the order of `LADDER`. After the talon declarer names the best that the bid allows."""
    contracts: tuple[Worth, ...]
    """In the same order."""
    share_done: float

    @property
    def best(self) -> Worth:
        """A lower bid never scores less, so this is the highest that gives up next to nothing."""
        top = max(bid.score.value for bid in self.bids)
        return [bid for bid in self.bids if bid.score.value >= top - _NEXT_TO_NOTHING][-1]

    @property
    def limit(self) -> Worth | None:
        """The highest bid that still gains, of those that may follow the best in an auction."""
        gaining = [bid for bid in self.bids if bid.score.value > 0 and bid.contract != MISERE]
        return gaining[-1] if gaining and self.best.contract != MISERE else None
