"""The work unit of a trick table: the cells that can share one table of proofs."""

from typing import NamedTuple

from tui_bridge.analysis.tables.trick_table import Cell
from tui_bridge.game import Deal, Position, Seat, Strain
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


def strain_tricks(unit: StrainUnit, stop: Stop) -> dict[Cell, int]:
    """Declarer's tricks for every leader."""
    cells = {}
    with borrowed_solver(unit.memory_mb) as solver:
        solver.clear()
        for leader in unit.deal.seats:
            position = Position.start(unit.deal, unit.strain, leader, unit.declarer)
            counted = solver.tricks(position, stop)
            declarer = unit.declarer or leader.right
            cells[Cell(declarer, unit.strain, leader)] = position.tricks_for(declarer, counted)
    return cells
