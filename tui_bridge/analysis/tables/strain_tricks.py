"""The work unit of a trick table: the cells that can share one table of proofs."""

from typing import NamedTuple

from tui_bridge.analysis.tables.trick_table import Cell
from tui_bridge.game import Deal, Position, Seat, Strain
from tui_bridge.solver.shared_strain import Invite
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop


class StrainUnit(NamedTuple):
    """One strain of a deal: for all declarers in bridge, for one in preferans."""

    deal: Deal
    strain: Strain
    declarer: Seat | None
    memory_mb: float


def strain_units(deal: Deal, memory_mb: float) -> list[StrainUnit]:
    """The slowest come first, or they would keep one thread busy after the rest."""
    strains = sorted(deal.game.strains, key=lambda strain: _ease(deal, strain))
    declarers = deal.seats if deal.game.needs_declarer else (None,)
    return [StrainUnit(deal, strain, seat, memory_mb) for strain in strains for seat in declarers]


def _ease(deal: Deal, strain: Strain) -> int:
    """No trump tends to be the slowest, and then the suits that the two sides share most evenly."""
    if not strain.trump:
        return -1
    north, east, south, west = (len(deal[seat].suit(strain.trump)) for seat in Seat)
    return abs(north + south - east - west)


def strain_tricks(unit: StrainUnit, stop: Stop, invite: Invite | None = None) -> dict[Cell, int]:
    """Declarer's tricks for every leader. Through `invite` other threads may help at bridge."""
    deal, strain, declarer, memory_mb = unit
    opening, leaders = Position.start(deal, strain, deal.seats[0], declarer), deal.seats
    with borrowed_solver(memory_mb) as solver:
        if declarer:
            solver.clear()
            openings = (Position.start(deal, strain, leader, declarer) for leader in leaders)
            results = [solver.tricks(position, stop) for position in openings]
        else:
            results = solver.tricks_by_leader(opening, stop, invite)
    cells = (Cell(declarer or leader.right, strain, leader) for leader in leaders)
    return {
        cell: opening.tricks_for(cell.declarer, counted)
        for cell, counted in zip(cells, results, strict=True)
    }
