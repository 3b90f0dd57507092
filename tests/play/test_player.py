import random

import numpy as np
import pytest

from tests.analysis.endings import GAMES, random_position
from tui_bridge.game import BRIDGE, SEATS, Contract, Deal, Problem, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import every_layout, layout_count, shuffled_layouts
from tui_bridge.play.player import Seated, play_out, with_open_cards
from tui_bridge.support.stop import Stop

NORTH, EAST, SOUTH, WEST = Seat
PROBLEM = Problem(
    Deal.shuffled(BRIDGE, random.Random(1)), contract=Contract.parse("4S"), declarer=SOUTH
)


def lowest(state, stop):
    return min(state.legal_cards())


def test_each_player_is_shown_what_its_seat_sees():
    shown = set()

    def noting(view, stop):
        shown.add((view.to_play, view.seat, view.unseen_seats, view.contract))
        return lowest(view, stop)

    players = dict.fromkeys(SEATS, Seated(noting)) | {EAST: Seated(noting, SEATS)}
    play = list(play_out(PROBLEM.opening(), players, Stop(), PROBLEM))
    assert len(play) == 52 and play[-1].is_over
    assert shown == {
        (WEST, WEST, (NORTH, EAST, SOUTH), PROBLEM.contract),
        (WEST, WEST, (EAST, SOUTH), PROBLEM.contract),
        (NORTH, SOUTH, (EAST, WEST), PROBLEM.contract),
        (SOUTH, SOUTH, (EAST, WEST), PROBLEM.contract),
        (EAST, EAST, (), PROBLEM.contract),
    }


def test_the_play_waits_at_a_hand_with_no_player():
    players = dict.fromkeys((WEST, NORTH), with_open_cards(lowest))
    assert [now.to_play for now in play_out(PROBLEM.opening(), players, Stop())] == [NORTH, EAST]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_layout_drawn_fits_the_play_and_the_real_one_is_among_them(game):
    for seed in range(20):
        position = random_position(game, seed)
        view = SeatView.of(position, open_hands=SEATS[: seed % 3])
        rows = {tuple(row) for batch in every_layout(view) for row in batch.tolist()}
        assert len(rows) == layout_count(view)
        assert position in map(view.position, rows)
        assert (
            set(map(tuple, shuffled_layouts(view, 20, np.random.default_rng(1)).tolist())) <= rows
        )
