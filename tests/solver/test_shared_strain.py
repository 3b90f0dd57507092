"""Threads that share a strain get the answers that one thread does."""

import random
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest

from tests.deals import freak_deal
from tests.waiting import PATIENCE_SECONDS, wait_until
from tui_bridge.analysis.tables.solving import fill_table, solve_tables
from tui_bridge.compute.runner import Runner
from tui_bridge.compute.threads import core_count
from tui_bridge.game import BRIDGE, SEATS, Deal, Position, Seat, Strain
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop, Stopped

PAUSE_SECONDS = 0.0002
"""A strain takes a few milliseconds, and guests must come before it ends."""
FREAK = Deal.parse("N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962")


def alone(deal, strain, solver):
    return [solver.tricks(Position.start(deal, strain, leader)) for leader in SEATS]


def solve_with_guests(opening, host, guests, stop=None, head_start=0, on_joining=lambda: None):
    """The guests come when the host has played `head_start` cards."""
    invitations, nodes = SimpleQueue(), host.nodes + head_start
    with ThreadPoolExecutor(1 + len(guests)) as pool:
        results = pool.submit(host.tricks_by_leader, opening, stop, invitations.put)
        strain = invitations.get(timeout=PATIENCE_SECONDS)
        wait_until(lambda: host.nodes >= nodes or results.done(), pause=PAUSE_SECONDS)
        helps = [pool.submit(guest.help_with, strain, stop) for guest in guests]
        on_joining()
    return results, helps


def stopped_on_the_freak(host, guest, head_start):
    stop, nodes = Stop(), guest.nodes

    def stop_once_both_search():
        wait_until(lambda: guest.nodes > nodes, pause=PAUSE_SECONDS)
        stop.set()

    opening = Position.start(FREAK, Strain.NO_TRUMP, Seat.NORTH)
    return solve_with_guests(opening, host, [guest], stop, head_start, stop_once_both_search)


@pytest.mark.parametrize("megabytes", [(1, 1, 1), (64, 64, 64), (0.2, 1, 64)])
def test_guests_change_no_answer(megabytes):
    """The same solvers serve every strain in both roles, so that stale proofs would show."""
    chance, single, as_guests = random.Random(sum(megabytes)), Solver(), 0
    solvers = [Solver(memory_mb) for memory_mb in megabytes]
    for number in range(40):
        deal = Deal.shuffled(BRIDGE, chance) if number % 4 else freak_deal(chance)
        opening = Position.start(deal, chance.choice(BRIDGE.strains), Seat.NORTH)
        host, *guests = chance.sample(solvers, 3)
        as_guests -= sum(guest.nodes for guest in guests)
        head_start = chance.choice([0, 5_000, 50_000])
        results, helps = solve_with_guests(opening, host, guests, head_start=head_start)
        assert [helping.result() for helping in helps] == [None, None]
        as_guests += sum(guest.nodes for guest in guests)
        assert results.result() == alone(deal, opening.strain, single), opening
    assert as_guests > 0


def test_a_stop_ends_host_and_guest_and_leaves_both_sound():
    host, guest = Solver(), Solver()
    results, [helping] = stopped_on_the_freak(host, guest, 100_000)
    assert isinstance(results.exception(), Stopped)
    assert isinstance(helping.exception(), Stopped)
    deal = Deal.shuffled(BRIDGE, random.Random(1))
    expected = alone(deal, Strain.NO_TRUMP, Solver())
    assert alone(deal, Strain.NO_TRUMP, host) == alone(deal, Strain.NO_TRUMP, guest) == expected


@pytest.mark.skipif(core_count() < 2, reason="the host must run while the guest waits")
def test_a_late_guest_is_given_the_hosts_table():
    host, guest = Solver(), Solver()

    def has_caught_up():
        stopped_on_the_freak(host, guest, 3_000_000)
        return guest._workspace.state["keys"] > 0.9 * host._workspace.state["keys"]

    # On a busy machine a guest may give up waiting.
    assert any(has_caught_up() for _ in range(50))


def test_a_guest_does_not_wait_for_a_host_that_is_not_searching():
    deal, guest = Deal.shuffled(BRIDGE, random.Random(3)), Solver()
    opening = Position.start(deal, Strain.NO_TRUMP, Seat.NORTH)
    results = Solver().tricks_by_leader(opening, invite=guest.help_with)
    assert guest.nodes > 0
    assert results == alone(deal, Strain.NO_TRUMP, Solver())


def test_more_threads_than_strains_give_the_same_tables():
    chance = random.Random(2)
    deals = [Deal.shuffled(BRIDGE, chance) for _ in range(6)]
    expected = [table.cells for table in solve_tables(deals, Runner(1))]
    assert [table.cells for table in solve_tables(deals, Runner(8))] == expected
    for deal, cells in zip(deals, expected, strict=True):
        tables = list(fill_table(deal, Runner(8)))
        assert [len(table.cells) for table in tables] == [4, 8, 12, 16, 20]
        assert tables[-1].cells == cells
