"""The one line that is shown and played: best cards, chosen as a good player would choose."""

from dataclasses import dataclass, replace

from tui_bridge.game import Card, Position, Problem, Seat
from tui_bridge.solver.solver import Solver
from tui_bridge.study.style import Style
from tui_bridge.support.stop import Stop

# With more cards out than this, looking for traps would hold the line up.
_MOST_CARDS_FOR_TRAPS = 32
_ODDNESS_WORTH_A_TRAP = 1.2
_NO_TRAP, _SOME_PLAY_FAILS, _NATURAL_PLAY_FAILS = range(3)


@dataclass(frozen=True)
class Guide:
    """Chooses cards in the position that it was made for, and in all that best play leads to."""

    solver: Solver
    stop: Stop | None
    result: int
    """The counted side's tricks with best play."""
    style: Style
    loser: Seat
    """A seat of the side that resists, by leaving the other a way to go wrong."""

    @staticmethod
    def of(
        position: Position,
        solver: Solver,
        stop: Stop | None = None,
        problem: Problem | None = None,
        loser: Seat | None = None,
    ) -> "Guide":
        result = solver.tricks(position, stop)
        style = Style.of(position, result, problem)
        return Guide(solver, stop, result, style, loser or _loser(position, result, problem))

    def by_rules(self) -> "Guide":
        """The same without the card model."""
        return replace(self, style=replace(self.style, terms=None))

    def line(self, position: Position) -> list[Card]:
        cards = []
        while not position.is_over:
            cards.append(self.card(position))
            position = position.play(cards[-1])
        return cards

    def card(self, position: Position, takes_time: bool = False) -> Card:
        """The problem's own card if it is best, or else the most natural best card.

        With `takes_time` the losing side looks for traps however many cards are out.
        """
        recorded = self.style.recorded_card(position)
        if recorded and self.is_best(position, recorded):
            return recorded
        oddness = self.style.oddness(position, self.stop)
        natural = self._first_best(position, list(oddness))
        is_quick = position.live_bits.bit_count() <= _MOST_CARDS_FOR_TRAPS
        if not (self._is_losing(position) and (is_quick or takes_time)):
            return natural
        least, most = oddness[natural], oddness[natural] + _ODDNESS_WORTH_A_TRAP
        rivals = (card for card in oddness if least <= oddness[card] <= most and card != natural)
        cards = [natural, *(card for card in rivals if self.is_best(position, card))]
        return max(cards, key=lambda c: self._trap(position.play(c))) if cards[1:] else natural

    def is_best(self, position: Position, card: Card) -> bool:
        after = position.play(card)
        if position.wants_more(position.to_play):
            return self.solver.reaches(after, self.result, self.stop)
        return not self.solver.reaches(after, self.result + 1, self.stop)

    def _first_best(self, position: Position, cards: list[Card]) -> Card:
        """There is a card for every choice, so the last needs no search."""
        return next((card for card in cards[:-1] if self.is_best(position, card)), cards[-1])

    def _is_losing(self, position: Position) -> bool:
        return position.objective.are_allies(position.to_play, self.loser)

    def _trap(self, position: Position) -> int:
        """How easily the winning side goes wrong at its next choice."""
        while not position.is_over:
            cards = list(self.style.oddness(position, self.stop))
            if cards[1:] and not self._is_losing(position):
                if not self.is_best(position, cards[0]):
                    return _NATURAL_PLAY_FAILS
                is_safe = all(self.is_best(position, card) for card in cards[1:])
                return _NO_TRAP if is_safe else _SOME_PLAY_FAILS
            position = position.play(self._first_best(position, cards))
        return _NO_TRAP


def _loser(position: Position, result: int, problem: Problem | None) -> Seat:
    """A seat of the side that misses the task or the contract, or else takes the worse half."""
    objective, contract = position.objective, problem and problem.contract
    if problem and problem.task:
        side, target = problem.task.side, problem.task.target
    elif position.declarer and objective.avoids_tricks:
        side, target = position.declarer, 0
    elif position.declarer and contract:
        side, target = position.declarer, contract.level + position.game.book
    else:
        side, target = objective.counted[0], (position.deal.size + 1) // 2
    succeeds = objective.margin(position.tricks_for(side, result), target) >= 0
    return objective.opponents_of(side)[0] if succeeds else side
