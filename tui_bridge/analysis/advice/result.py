"""Advice, as the search hands it over."""

from dataclasses import dataclass, field
from math import sqrt
from operator import sub
from typing import NamedTuple

from tui_bridge.analysis.advice.question import AdviceQuestion, turned_for_misere
from tui_bridge.analysis.reading import basis_used
from tui_bridge.game import Card, Position, Seat, Suit
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.reading.basis import Basis
from tui_bridge.support.sampling_error import Z_95

WATCHED_TRICKS = 2
"""For the best average on a sample: the most that guesses are taken to cost in one layout."""


@dataclass(frozen=True)
class Sample:
    positions: tuple[Position, ...]
    weights: tuple[int, ...]
    is_whole: bool
    """Whether these are all the possible layouts."""

    @property
    def size(self) -> int:
        """A layout drawn twice is kept once with double weight, and counts twice."""
        return len(self.positions) if self.is_whole else sum(self.weights)

    def mean(self, values: tuple[int, ...]) -> float:
        return sum(v * w for v, w in zip(values, self.weights, strict=True)) / sum(self.weights)


class Verdict(NamedTuple):
    """One card, layout by layout: 1 or 0 for a target, and else the tricks that go our way."""

    planned: tuple[int, ...]
    open_cards: tuple[int, ...]
    is_finished: bool = False
    is_capped: bool = False


class Portrait(NamedTuple):
    """A hidden hand as it was probably dealt."""

    mean_hcp: float
    usual_hcp: tuple[int, int]
    """The range that holds four layouts in five."""
    lengths: dict[Suit, float]
    honours: dict[Card, float]
    """The chance that it holds each unseen ace, king, queen and jack."""


@dataclass(frozen=True)
class Advice:
    view: SeatView
    question: AdviceQuestion
    sample: Sample
    depth: int
    """How many of our cards, this one included, are chosen without seeing the layout."""
    verdicts: dict[Card, Verdict]
    """For every legal card."""
    portraits: dict[Seat, Portrait] = field(default_factory=dict)
    natural: tuple[Card, ...] = ()
    """One card of each sequence, the most natural first; none where habits are not known."""

    @property
    def basis(self) -> Basis:
        return basis_used(self.view, self.question.reads)

    @property
    def is_finished(self) -> bool:
        return all(verdict.is_finished for verdict in self.verdicts.values())

    @property
    def is_capped(self) -> bool:
        return any(verdict.is_capped for verdict in self.verdicts.values())

    @property
    def is_exact(self) -> bool:
        """Never on read weights, which are themselves estimates."""
        is_complete = self.sample.is_whole and self.is_finished and not self.is_capped
        return is_complete and self.basis is Basis.RANDOM

    @property
    def is_planned(self) -> bool:
        """False for the defender of a contract, who gets only the open-cards figure."""
        return self.view.can_plan

    def value(self, card: Card) -> float:
        """The chance of the target, or the side's mean total of tricks."""
        return self._shown(self.verdicts[card].planned)

    def open_value(self, card: Card) -> float:
        return self._shown(self.verdicts[card].open_cards)

    def _shown(self, results: tuple[int, ...]) -> float:
        mean = self.sample.mean(results)
        return turned_for_misere(self.view, mean) if self.question.target is None else mean

    def margin(self, card: Card, against: Card | None = None) -> float:
        """The 95% sampling error, either way, of a card's value or of its gap to another's."""
        if self.sample.is_whole:
            return 0.0
        results, size = self.verdicts[card].planned, self.sample.size
        if against is not None:
            results = tuple(map(sub, results, self.verdicts[against].planned))
        spread = self.sample.mean(tuple(r * r for r in results)) - self.sample.mean(results) ** 2
        # Results that all agree still leave room for a rare layout: the rule of three.
        return max(Z_95 * sqrt(max(spread, 0) / size), min(1, 3 / size))

    @property
    def ranking(self) -> list[Card]:
        """Best first. A tie goes to the better with open cards, the more natural, the lower."""
        habit = {card: place for place, card in enumerate(reversed(self.natural), 1)}

        def merit(card: Card) -> tuple[float, ...]:
            verdict, mean = self.verdicts[card], self.sample.mean
            return mean(verdict.planned), mean(verdict.open_cards), habit.get(card, 0), -card.rank

        return sorted(self.verdicts, key=merit, reverse=True)

    @property
    def best(self) -> Card:
        return self.ranking[0]

    def shortfall(self, card: Card) -> float:
        """How much worse a card is than the best."""
        return abs(self.value(self.best) - self.value(card))


class JudgedCard(NamedTuple):
    """A card that was played, against what could be known at the time."""

    card: Card
    advice: Advice

    @property
    def cost(self) -> float:
        return self.advice.shortfall(self.card)

    @property
    def is_within_error(self) -> bool:
        """Whether chance in the sample could explain the cost."""
        return self.cost <= self.advice.margin(self.card, against=self.advice.best)
