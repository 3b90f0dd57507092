"""The tricks of every declarer in every strain, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tui_bridge.game import BRIDGE, Contract, Deal, Problem, Seat, Strain, Vulnerability
from tui_bridge.game.par import Par, par
from tui_bridge.game.scoring import Stakes


class Cell(NamedTuple):
    declarer: Seat
    strain: Strain
    leader: Seat


def leaders(deal: Deal, declarer: Seat) -> tuple[Seat, ...]:
    """Who may make the first lead against a declarer."""
    return (declarer.left,) if deal.game is BRIDGE else deal.seats


def sides(deal: Deal) -> list[tuple[Seat, ...]]:
    """The seats that bid together: two partnerships, or three players each alone."""
    if deal.game is BRIDGE:
        return [(seat, seat.partner) for seat in (Seat.NORTH, Seat.EAST)]
    return [(seat,) for seat in deal.seats]


def all_cells(deal: Deal) -> list[Cell]:
    return [
        Cell(declarer, strain, leader)
        for declarer in deal.seats
        for strain in deal.game.strains
        for leader in leaders(deal, declarer)
    ]


class Makeable(NamedTuple):
    """A contract that makes, and its score for declarer."""

    contract: Contract
    cell: Cell
    score: float


@dataclass(frozen=True)
class TrickTable:
    """Declarer's tricks with best play, for the cells solved so far.

    Wherever a leader is left out, it is the player on declarer's left.
    """

    deal: Deal
    cells: Mapping[Cell, int] = field(default_factory=dict)

    def tricks(self, declarer: Seat, strain: Strain, leader: Seat | None = None) -> int:
        return self.cells[self._cell(declarer, strain, leader)]

    def get(self, declarer: Seat, strain: Strain, leader: Seat | None = None) -> int | None:
        return self.cells.get(self._cell(declarer, strain, leader))

    @property
    def is_complete(self) -> bool:
        return all(cell in self.cells for cell in all_cells(self.deal))

    @property
    def has_contracts(self) -> bool:
        """An ending has tricks, but no contract can be made or lost in it."""
        return self.deal.size == self.deal.game.hand_size

    def makeable(
        self, declarer: Seat, strain: Strain, leader: Seat | None = None
    ) -> Contract | None:
        """The highest contract that makes."""
        tricks, stakes = self.get(declarer, strain, leader), Stakes(self.deal.game)
        if tricks is None or not self.has_contracts:
            return None
        made = [bid for bid in stakes.contracts(strain) if stakes.is_made(bid, tricks)]
        return made[-1] if made else None

    def best(
        self,
        side: tuple[Seat, ...],
        vulnerable: Vulnerability | None = None,
        leader: Seat | None = None,
    ) -> list[Makeable]:
        """A side's best-scoring makeable contracts; `leader` counts only where it is a choice."""
        options = []
        for declarer in side:
            stakes = Stakes(self.deal.game, bool(vulnerable and vulnerable.includes(declarer)))
            first = leader if leader in leaders(self.deal, declarer) else None
            for strain in self.deal.game.strains:
                if contract := self.makeable(declarer, strain, first):
                    cell = self._cell(declarer, strain, first)
                    score = stakes.scores(contract, self.cells[cell])[0]
                    options.append(Makeable(contract, cell, score))
        most = max((option.score for option in options), default=0)
        return [option for option in options if option.score == most]

    def par(
        self, dealer: Seat | None = None, vulnerable: Vulnerability | None = None
    ) -> Par | None:
        """The par of a full bridge deal; by default North deals and nobody is vulnerable."""
        if not (has_par(self.deal) and self.is_complete):
            return None
        return par(self.tricks, dealer or Seat.NORTH, vulnerable or Vulnerability.NONE)

    def as_json(self) -> dict[str, Any]:
        """By declarer, then strain, then leader where that is a choice."""
        return {
            str(declarer): {str(s): self._entry(declarer, s) for s in self.deal.game.strains}
            for declarer in self.deal.seats
        }

    def _entry(self, declarer: Seat, strain: Strain) -> Any:
        seats = leaders(self.deal, declarer)
        if len(seats) == 1:
            return self.get(declarer, strain)
        return {str(leader): self.get(declarer, strain, leader) for leader in seats}

    def _cell(self, declarer: Seat, strain: Strain, leader: Seat | None) -> Cell:
        return Cell(declarer, strain, leader or self.deal.after(declarer))


def has_par(deal: Deal) -> bool:
    return deal.game is BRIDGE and deal.size == BRIDGE.hand_size


def deals_to_solve(problem: Problem, always_whole: bool = False) -> list[Deal]:
    """The cards left, and then the whole deal if it differs and is needed."""
    problem.deal.check_complete()
    left = problem.position().remaining_deal() if problem.played else problem.deal
    if left.size == problem.deal.size:
        return [problem.deal]
    return [left, problem.deal] if always_whole or has_par(problem.deal) else [left]
