"""Threads that share a strain get the answers that one thread does."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest

from tests.deals import freak_deal
from tui_bridge.analysis.tables.solving import fill_table, solve_tables
from tui_bridge.compute.runner import Runner
from tui_bridge.game import BRIDGE, SEATS, Deal, Position, Seat, Strain
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop, Stopped

PATIENCE_SECONDS = 300
FREAK = Deal.parse("N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962")


def alone(deal, strain, solver):
    return [solver.tricks(Position.start(deal, strain, leader)) for leader in SEATS]


def solve_with_guests(opening, host, guests, stop=None, on_joining=lambda: None):
    invitations = SimpleQueue()
    with ThreadPoolExecutor(1 + len(guests)) as pool:
        results = pool.submit(host.tricks_by_leader, opening, stop, invitations.put)
        strain = invitations.get(timeout=PATIENCE_SECONDS)
        helps = [pool.submit(guest.help_with, strain, stop) for guest in guests]
        on_joining()
    return results, helps


@pytest.mark.parametrize("memory_mb", [3, 64])
def test_guests_change_no_answer(memory_mb):
    """The same solvers serve every strain in both roles, so that stale proofs would show."""
    chance, single, as_guests = random.Random(memory_mb), Solver(), 0
    solvers = [Solver(memory_mb) for _ in range(3)]
    for number in range(40):
        deal = Deal.shuffled(BRIDGE, chance) if number % 4 else freak_deal(chance)
        opening = Position.start(deal, chance.choice(BRIDGE.strains), Seat.NORTH)
        host, *guests = chance.sample(solvers, 3)
        as_guests -= sum(guest.nodes for guest in guests)
        results, helps = solve_with_guests(opening, host, guests)
        assert [helping.result() for helping in helps] == [None, None]
        as_guests += sum(guest.nodes for guest in guests)
        assert results.result() == alone(deal, opening.strain, single), opening
    assert as_guests > 0


def test_a_stop_ends_host_and_guest_and_leaves_both_sound():
    host, guest, stop = Solver(), Solver(), Stop()

    def stop_once_both_search():
        deadline = time.monotonic() + PATIENCE_SECONDS
        while guest.nodes < 10_000 and time.monotonic() < deadline:
            time.sleep(0.001)
        stop.set()

    opening = Position.start(FREAK, Strain.NO_TRUMP, Seat.NORTH)
    results, [helping] = solve_with_guests(opening, host, [guest], stop, stop_once_both_search)
    assert isinstance(results.exception(), Stopped)
    assert isinstance(helping.exception(), Stopped)
    deal = Deal.shuffled(BRIDGE, random.Random(1))
    expected = alone(deal, Strain.NO_TRUMP, Solver())
    assert alone(deal, Strain.NO_TRUMP, host) == alone(deal, Strain.NO_TRUMP, guest) == expected


def test_more_threads_than_strains_give_the_same_tables():
    chance = random.Random(2)
    deals = [Deal.shuffled(BRIDGE, chance) for _ in range(6)]
    expected = [table.cells for table in solve_tables(deals, Runner(1))]
    assert [table.cells for table in solve_tables(deals, Runner(8))] == expected
    for deal, cells in zip(deals, expected, strict=True):
        tables = list(fill_table(deal, Runner(8)))
        assert [len(table.cells) for table in tables] == [4, 8, 12, 16, 20]
        assert tables[-1].cells == cells
