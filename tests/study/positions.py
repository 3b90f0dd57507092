"""Small problems whose answers can be seen by eye, and a solver that shares no code with ours."""

from tests.minimax import plain_tricks
from tui_bridge.game import BRIDGE, Deal, Problem, Seat, Strain, Task
from tui_bridge.study.goal import Goal, Judge


class Minimax:
    """It has no best card or line, so nothing can depend on them."""

    def clear(self):
        pass

    def tricks(self, position, stop=None, guess=None):
        return plain_tricks(position)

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
