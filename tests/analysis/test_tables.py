import threading
import time

import pytest

from tests.analysis.endings import GAMES, random_position
from tests.minimax import plain_tricks, plain_values
from tui_bridge.analysis.review import review
from tui_bridge.analysis.tables.solving import fill_table, solve_tables
from tui_bridge.analysis.tables.trick_table import all_cells
from tui_bridge.compute.runner import Runner
from tui_bridge.game import BRIDGE, PREFERANS, Position
from tui_bridge.solver.solver import Solver

RUNNER = Runner(2, 4)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_tables_come_in_order_and_count_for_declarer(game):
    deals = [random_position(game, seed, size=2 + seed % 2).deal for seed in range(3)]
    for deal, table in zip(deals, solve_tables(deals, RUNNER), strict=True):
        assert len(table.cells) == (54 if game is PREFERANS else 20)
        for declarer, strain, leader in all_cells(deal):
            position = Position.start(deal, strain, leader, declarer)
            expected = position.tricks_for(declarer, plain_tricks(position))
            assert table.tricks(declarer, strain, leader) == expected


def test_a_table_fills_up():
    deal = random_position(PREFERANS, 1).deal
    tables = list(fill_table(deal, RUNNER))
    assert [len(table.cells) for table in tables] == list(range(3, 55, 3))
    assert [table.is_complete for table in tables[-2:]] == [False, True]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_review_agrees_with_minimax(game):
    solver, mistakes = Solver(4), 0
    for seed in range(25):
        end = random_position(game, seed, size=3, played=3 * game.players)
        position = random_position(game, seed, size=3, played=0)
        for reviewed in review(position, end.played, solver):
            values = plain_values(position)
            best = (max if position.wants_more(position.to_play) else min)(values.values())
            assert (reviewed.seat, reviewed.tricks) == (position.to_play, values[reviewed.card])
            assert reviewed.cost == abs(best - values[reviewed.card])
            if reviewed.cost:
                mistakes += 1
                assert set(reviewed.best) == {card for card in values if values[card] == best}
            position = position.play(reviewed.card)
        assert position == end
    assert mistakes


def test_a_spare_thread_waits_for_a_strain_that_is_slow_to_start(monkeypatch):
    """On a machine with many cores it starts together with the strains, and must not give up."""
    joined, by_leader = threading.Event(), Solver.tricks_by_leader

    def start_late_and_await_a_guest(solver, opening, stop, invite):
        time.sleep(0.05)
        return by_leader(solver, opening, stop, lambda strain: (invite(strain), joined.wait(20)))

    monkeypatch.setattr(Solver, "tricks_by_leader", start_late_and_await_a_guest)
    monkeypatch.setattr(Solver, "help_with", lambda *_: joined.set())
    [table] = solve_tables([random_position(BRIDGE, 1).deal], Runner(6, 4))
    assert table.is_complete and joined.is_set()
