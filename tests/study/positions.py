"""Small problems whose answers can be seen by eye, and a solver that shares no code with ours."""

from tui_bridge.game import BRIDGE, Deal, Problem, Seat, Strain, Task
from tui_bridge.study.goal import Goal, Judge


class Minimax:
    """Tries every card. It has no best card or line, so nothing can depend on them."""

    def __init__(self):
        self.clear()

    def clear(self):
        self._known = {}

    def tricks(self, position, stop=None, guess=None):
        if position.is_over:
            return position.tricks_won
        key = position.hands, position.trick, position.to_play, position.strain
        if key not in self._known:
            best = max if position.wants_more(position.to_play) else min
            results = (self.tricks(position.play(card)) for card in position.legal_cards())
            self._known[key] = best(results) - position.tricks_won
        return position.tricks_won + self._known[key]

    def reaches(self, position, target, stop=None):
        return self.tricks(position) >= target


def ending(hands, strain, leader, target, game=BRIDGE, side="S", **task):
    """South declares, and the hands are from North on."""
    return Problem(
        Deal.parse(f"N:{hands}", game),
        strain=Strain.parse(strain),
        declarer=Seat.SOUTH,
        leader=Seat.parse(leader),
        task=Task(task.pop("id", hands), Seat.parse(side), target, **task),
    )


def judge_of(problem, solver=None):
    return Judge(Goal(problem.task.side, problem.task.target), solver or Minimax())


# The heart, and West must lead into the tenace. The spade ace or queen first takes one trick.
THROW_IN = ending("..432. ...432 AQ.2.. KJ.A..", "NT", "S", 2, grade=1, themes=("throw-in",))
