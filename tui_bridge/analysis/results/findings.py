"""What the solver finds on a board: its par, and the tricks that each table gave away."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tui_bridge.game import Card, Problem, Seat
from tui_bridge.game.event import Board, TableResult
from tui_bridge.game.par import Par


class Phase(StrEnum):
    BIDDING = "bidding"
    LEAD = "lead"
    DECLARER = "declarer"
    DEFENCE = "defence"


@dataclass(frozen=True, slots=True)
class Slip:
    """Tricks given away with open cards: by one card, or somewhere after the record stops."""

    phase: Phase
    player: Seat
    """Declarer, for dummy's card. Without a card, only its side is known."""
    tricks: int
    score: int
    """What it did to North-South's score."""
    number: int
    """The cards recorded before it."""
    card: Card | None = None
    best: tuple[Card, ...] = ()
    is_error: bool | None = None
    """Whether its player could have known better. None until the computer player is asked."""


@dataclass(frozen=True, slots=True)
class BoardFindings:
    par: Par | None
    """None if the deal is not known."""
    slips: Mapping[int, tuple[Slip, ...]]
    """For each result, by its place on the board, whose contract could be solved."""

    def with_slip(self, table: int, slip: Slip) -> "BoardFindings":
        """In place of the one at the same card."""
        slips = tuple(slip if old.number == slip.number else old for old in self.slips[table])
        return replace(self, slips={**self.slips, table: slips})


def table_problem(board: Board, result: TableResult) -> Problem | None:
    """The table's record, or as much of one as a line of a traveller gives."""
    if result.record and not result.record.deal.unknown:
        return result.record
    if not board.problem or board.problem.deal.unknown:
        return result.record
    deal, declarer = board.problem.deal, result.declarer
    leader = declarer and declarer.left
    has_lead = result.lead is not None and deal.holder(result.lead) is leader
    return Problem(
        deal,
        board.number,
        board.problem.dealer,
        board.vulnerable,
        result.contract,
        result.contract.strain if result.contract else None,
        declarer,
        leader,
        play=(result.lead,) if result.lead is not None and has_lead else (),
        result=result.tricks,
    )
