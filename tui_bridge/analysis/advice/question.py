"""What is asked, and who asks it."""

from dataclasses import dataclass

from tui_bridge.analysis.hidden import hidden_seats
from tui_bridge.dealing import Conditions
from tui_bridge.game import Hand, Position, Problem, Seat, Strain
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


def is_declaring(position: Position) -> bool:
    """Whether the seat to play sees all its side's cards, so that one plan can play them."""
    declarer = position.declarer or position.to_play
    return position.is_counted(position.to_play) == position.is_counted(declarer)


def unseen_seats(position: Position) -> tuple[Seat, ...]:
    """The hands that the seat to play cannot see."""
    declarer = position.declarer or position.to_play
    defenders = hidden_seats(position, declarer)
    if position.to_play not in defenders:
        return defenders
    is_opening_lead = not position.turns and position.deal.size == position.game.hand_size
    others = [seat for seat in position.deal.seats if seat is not position.to_play]
    return tuple(s for s in others if is_opening_lead or s is declarer or s in defenders)


def unseen_cards(position: Position) -> Hand:
    return Hand(sum(position.hands[seat].bits for seat in unseen_seats(position)))


def usual_target(problem: Problem, position: Position, seat: Seat) -> int | None:
    """To make or beat the contract, or else the problem's task; None if it sets neither."""
    size, task, contract = position.deal.size, problem.task, problem.contract
    if position.strain is Strain.MISERE:
        side, target = position.declarer, 0
    elif contract and contract.strain and position.game.tricks_bid(contract) <= size:
        side, target = position.declarer, position.game.tricks_bid(contract)
    elif task:
        side, target = task.side, task.target
    else:
        return None
    if side is None:
        return None
    if position.is_counted(seat) == position.is_counted(side):
        return target
    return size - target + (-1 if position.strain is Strain.MISERE else 1)


def turned_for_misere(position: Position, tricks: float) -> float:
    """Between a side's tricks and those that go its way, which in a misère are the others."""
    return position.deal.size - tricks if position.strain is Strain.MISERE else tricks
