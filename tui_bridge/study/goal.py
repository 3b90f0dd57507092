"""What the solving side is after, and which cards get it there."""

from dataclasses import dataclass

from tui_bridge.game import MISERE, Card, Contract, Position, Seat, Turn
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

Choice = tuple[Card, ...]
"""A sequence of equal cards, from its top. Its lowest card stands for it."""
PositionKey = tuple[tuple[int, ...], tuple[Turn, ...], Seat, int]


def key_of(position: Position) -> PositionKey:
    """The same for two orders of play that come to the same thing."""
    hands = tuple([hand.bits for hand in position.hands])
    return hands, position.trick, position.to_play, position.tricks_won


@dataclass(frozen=True, slots=True)
class Goal:
    """The side of a seat takes at least `target` tricks in all, or in a misère at most."""

    side: Seat
    target: int

    def is_ours(self, position: Position, seat: Seat) -> bool:
        return position.objective.are_allies(seat, self.side)

    def is_our_turn(self, position: Position) -> bool:
        return self.is_ours(position, position.to_play)

    def our_seats(self, position: Position) -> list[Seat]:
        return list(position.objective.side_of(self.side))

    def tricks_taken(self, position: Position) -> int:
        return position.tricks_taken(self.side)

    def outcome(self, position: Position) -> bool | None:
        """Whether the tricks already played meet the goal; `None` while it is open."""
        least = self.tricks_taken(position)
        most = least + position.deal.size - len(position.tricks)
        ends = {position.objective.margin(tricks, self.target) >= 0 for tricks in (least, most)}
        return ends.pop() if len(ends) == 1 else None


class Judge:
    """Asks the solver about one goal in one deal, and remembers the answers.

    Only results are asked for, never a best card, so that nothing built on a judge depends on
    how the solver breaks ties.
    """

    def __init__(self, goal: Goal, solver: Solver, stop: Stop | None = None) -> None:
        self.goal = goal
        self.solver = solver
        self.stop = stop
        self._verdicts: dict[PositionKey, bool] = {}
        self._choices: dict[PositionKey, tuple[list[Choice], list[Choice]]] = {}

    def succeeds(self, position: Position) -> bool:
        """Whether the goal is met with best play on all sides."""
        key = key_of(position)
        if key not in self._verdicts:
            self._verdicts[key] = self.secures(position, self.goal.target)
        return self._verdicts[key]

    def secures(self, position: Position, target: int) -> bool:
        """Whether our side can do as well as `target`."""
        side = self.goal.side
        counted = position.tricks_for(side, target)
        if position.wants_more(side):
            return self.solver.reaches(position, counted, self.stop)
        return not self.solver.reaches(position, counted + 1, self.stop)

    def result(self, position: Position) -> int:
        """Our side's tricks with best play on all sides."""
        guess = position.tricks_for(self.goal.side, self.goal.target)
        return position.tricks_for(self.goal.side, self.solver.tricks(position, self.stop, guess))

    def sorted_choices(self, position: Position) -> tuple[list[Choice], list[Choice]]:
        """The mover's choices after which the goal is met, and those after which it is not."""
        key = key_of(position)
        if key not in self._choices:
            working: list[Choice] = []
            failing: list[Choice] = []
            for choice in position.sequences():
                (working if self.succeeds(position.play(choice[-1])) else failing).append(choice)
            self._choices[key] = working, failing
        return self._choices[key]

    def working(self, position: Position) -> list[Choice]:
        return self.sorted_choices(position)[0]

    def failing(self, position: Position) -> list[Choice]:
        return self.sorted_choices(position)[1]


def best_goal(position: Position, side: Seat, solver: Solver, stop: Stop | None = None) -> Goal:
    """The most that a side can be asked for."""
    return Goal(side, position.tricks_for(side, solver.tricks(position, stop)))


def contract_for(start: Position, goal: Goal) -> Contract | None:
    """The contract that the goal just makes or just beats. An ending has none."""
    if start.objective.avoids_tricks:
        return MISERE
    size = start.deal.size
    if size < start.game.hand_size or not start.declarer:
        return None
    tricks = goal.target if goal.is_ours(start, start.declarer) else size - goal.target + 1
    return Contract(tricks - start.game.book, start.strain)
