"""The order in which a good player thinks of the cards, which decides between equally good ones."""

from dataclasses import dataclass, replace
from math import exp, log

from tui_bridge.game import BRIDGE, Card, Contract, Position, Problem
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.habit import options
from tui_bridge.play.reading import networks
from tui_bridge.study.oddness import card_of, unobviousness, waste
from tui_bridge.support.compiled.kernel_cache import start_loading
from tui_bridge.support.stop import Stop

_NINE = 9
_WASTE_BESIDE_HABIT = 0.5


@dataclass(frozen=True)
class Style:
    record: tuple[Card, ...] = ()
    """The problem's own play, from the first lead: its solution, or what happened at the table."""
    terms: Problem | None = None
    """The contract in which experts' habits are asked for. Without one, rules decide."""

    @staticmethod
    def of(position: Position, result: int, problem: Problem | None = None) -> "Style":
        """`result` is the solver's, and gives a whole deal the contract that it lacks."""
        problem = problem or Problem(position.deal, declarer=position.declarer)
        if not _has_habits(position, problem):
            return Style(problem.play)
        declarer, contract = position.opening_leader.right, problem.contract
        if not contract or contract.strain is not position.strain:
            level = position.tricks_for(declarer, result) - BRIDGE.book
            contract = Contract(max(level, 1), position.strain)
        return Style(problem.play, replace(problem, contract=contract))

    @staticmethod
    def get_ready(position: Position, problem: Problem) -> None:
        """Start loading the card model, if the line's first card will ask it."""
        is_open = len(position.sequences()) > 1 and not Style(problem.play).recorded_card(position)
        if is_open and _has_habits(position, problem):
            start_loading(networks.KERNELS)

    def recorded_card(self, position: Position) -> Card | None:
        played = position.played if self.record else ()
        if self.record[: len(played)] != played:
            return None
        return next(
            (c for c in self.record[len(played) :][:1] if c in position.legal_cards()), None
        )

    def oddness(self, position: Position, stop: Stop | None = None) -> dict[Card, float]:
        """A card for each choice, the most natural first, and how odd it looks."""
        first, *others = position.sequences()
        if not others:
            return {card_of(position, first): 0}
        odd = _by_habit(position, self.terms, stop) if self.terms else _by_rule(position)
        return dict(sorted(odd.items(), key=lambda item: item[1]))


def _has_habits(position: Position, problem: Problem) -> bool:
    """The card model knows whole bridge deals, led from declarer's left."""
    is_whole = position.game is BRIDGE and position.deal.size == BRIDGE.hand_size
    return is_whole and problem.named_declarer in (None, position.opening_leader.right)


def _by_rule(position: Position) -> dict[Card, float]:
    cards = {card_of(position, c): odd for c, odd in unobviousness(position).items()}
    return {card: odd + waste(position, card) for card, odd in cards.items()}


def _by_habit(position: Position, terms: Problem, stop: Stop | None) -> dict[Card, float]:
    declared = replace(position, declarer=position.opening_leader.right)
    habits = dict(options(SeatView.of(declared, terms), stop or Stop()))
    return {
        card: _WASTE_BESIDE_HABIT * waste(position, card) - _with_other_spots(card, habits)
        for card in habits
    }


def _with_other_spots(card: Card, habits: dict[Card, float]) -> float:
    """Experts' signals spread one play, a small card of a suit, over several cards."""
    spots = [habits[other] for other in habits if other.suit is card.suit and other.rank < _NINE]
    if card.rank >= _NINE:
        return habits[card]
    return log(sum(map(exp, spots))) + habits[card] - max(spots)
