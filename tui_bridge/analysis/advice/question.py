"""What is asked, and who asks it."""

from dataclasses import dataclass

from tui_bridge.dealing import Conditions
from tui_bridge.game import Problem
from tui_bridge.game.position import PlayState
from tui_bridge.game.seat_view import SeatView
from tui_bridge.solver import DEFAULT_MEMORY_MB

DEFAULT_SECONDS = 5.0
MOST_LAYOUTS = 20_000


@dataclass(frozen=True)
class AdviceQuestion:
    target: int | None = None
    """The side's total tricks: at least, or in a misère at most. None for the best average."""
    conditions: Conditions | None = None
    """Limits on the unseen hands, as they were dealt."""
    seconds: float | None = DEFAULT_SECONDS
    depth: int | None = None
    seed: int = 0
    layouts: int | None = None
    """How many to use at most; by default it depends on the tricks left."""
    threads: int | None = None
    memory_mb: float = DEFAULT_MEMORY_MB
    reads: bool = True
    """Whether the auction and the play weigh the layouts."""


def usual_target(problem: Problem, view: SeatView) -> int | None:
    """To make or beat the contract, or else the problem's task; None if it sets neither."""
    size, task, contract, objective = view.deal.size, problem.task, problem.contract, view.objective
    if objective.avoids_tricks:
        side, target = view.declarer, 0
    elif contract and contract.strain and view.game.tricks_bid(contract) <= size:
        side, target = view.declarer, view.game.tricks_bid(contract)
    elif task:
        side, target = task.side, task.target
    else:
        return None
    if side is None:
        return None
    if objective.are_allies(view.seat, side):
        return target
    return size - target + (-1 if objective.avoids_tricks else 1)


def turned_for_misere(state: PlayState, tricks: float) -> float:
    """Between a side's tricks and those that go its way, which in a misère are the others."""
    return state.deal.size - tricks if state.objective.avoids_tricks else tricks


def as_shown(view: SeatView, tricks: float) -> float:
    """A side's tricks as its players count them: a misère's catchers count declarer's."""
    return tricks if view.counts_for(view.seat) is view.seat else view.deal.size - tricks
