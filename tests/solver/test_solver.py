"""Full deals, memory, stopping, threads and the portable path."""

import json
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.minimax import random_ending
from tests.solver.test_spreads import misere_spread
from tui_bridge.game import BRIDGE, PREFERANS, SEATS, Deal, Position, Seat, Strain
from tui_bridge.solver import Solver
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped

# Nobody has two touching cards, which makes it thousands of times as slow as a usual deal.
SLOW = "N:AQT8642.KJ9753.. .AQT8642.KJ9753. ..AQT8642.KJ9753 KJ9753...AQT8642"


def full_deals(number, seed=1):
    chance = random.Random(seed)
    for _ in range(number):
        deal = Deal.shuffled(BRIDGE, chance)
        yield Position.start(deal, chance.choice(BRIDGE.strains), chance.choice(SEATS))


def test_whole_suits_give_the_obvious_results():
    deal = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    results = [Solver().tricks(Position.start(deal, s, Seat.WEST)) for s in BRIDGE.strains]
    assert results == [13, 0, 13, 0, 0]


def test_a_full_table_costs_nodes_and_changes_no_answer():
    roomy, cramped = Solver(), Solver(memory_mb=0.2)
    for position in full_deals(12):
        assert cramped.tricks(position) == roomy.tricks(position)
    assert cramped.nodes > roomy.nodes


def test_lists_that_outgrow_their_room_change_no_answer():
    """The result is DDS's."""
    assert Solver().tricks(Position.start(Deal.parse(SLOW), Strain.SPADES, Seat.NORTH)) == 7


def test_later_moves_use_the_table():
    [position] = full_deals(1, seed=3)
    solver = Solver()
    solver.card_values(position)
    first = solver.nodes
    later = position.play_all(solver.best_line(position)[:5])
    before, cold = solver.nodes, Solver()
    assert solver.card_values(later) == cold.card_values(later)
    assert solver.nodes - before < min(first, cold.nodes)


def stop_after(solver, nodes):
    stop, limit = Stop(), solver.nodes + nodes

    def watch():
        while solver.nodes < limit and not stop.is_set():
            pass
        stop.set()

    threading.Thread(target=watch, daemon=True).start()
    return stop


def test_a_stop_ends_a_search_that_is_under_way():
    solver = Solver()
    with pytest.raises(Stopped):
        position = Position.start(Deal.parse(SLOW), Strain.NO_TRUMP, Seat.WEST)
        solver.card_values(position, stop_after(solver, 10_000))


def assert_stops_leave_only_good_proofs(solver, chance, solve, questions):
    stopped = 0
    for question in questions:
        stop = stop_after(solver, chance.randrange(20_000))
        try:
            solve(solver, question, stop)
        except Stopped:
            stopped += 1
        stop.set()
        assert solve(solver, question, None) == solve(Solver(), question, None)
    assert stopped


def test_a_stopped_search_leaves_only_good_proofs():
    solver, chance = Solver(), random.Random(2)
    solver.tricks(next(full_deals(1)))
    assert_stops_leave_only_good_proofs(solver, chance, Solver.card_values, full_deals(15, seed=2))


def test_a_stopped_misere_leaves_only_good_bounds():
    def solve(solver, spread, stop):
        return solver.spread_tricks(spread, stop).tolist()

    chance = random.Random(2)
    spreads = (misere_spread(chance, 9) for _ in range(10))
    assert_stops_leave_only_good_proofs(Solver(), chance, solve, spreads)


def test_solvers_work_side_by_side():
    positions = list(full_deals(8))
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda position: Solver().tricks(position), positions))
    assert together == [Solver().tricks(position) for position in positions]


def test_a_finished_play_has_its_result_and_no_cards():
    position = random_ending(random.Random(1), BRIDGE, 2, played=8)
    solver = Solver()
    assert solver.tricks(position) == position.tricks_won
    assert (solver.card_values(position), solver.best_line(position)) == ({}, [])
    with pytest.raises(BridgeError):
        solver.best_card(position)


def answers_and_nodes():
    chance, solver = random.Random(4), Solver()
    endings = [random_ending(chance, g, 7, n % 4) for n in range(60) for g in (BRIDGE, PREFERANS)]
    values = [sorted(solver.card_values(p).items()) for p in (*endings, *full_deals(3))]
    values += [solver.spread_tricks(misere_spread(chance, 8)).tolist() for _ in range(5)]
    return json.dumps([values, solver.nodes, solver._workspace.kernels.HAS_BMI2])


def test_a_processor_without_bmi2_or_avx_searches_the_same_nodes():
    """The kernels are built for a generic processor, and with bounds checks."""
    script = "from tests.solver.test_solver import *; print(answers_and_nodes())"
    generic = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_BOUNDSCHECK": "1"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | generic, cwd=Path(__file__).parents[2]
    )
    assert json.loads(printed) == [*json.loads(answers_and_nodes())[:2], False]
