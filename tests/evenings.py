"""Evenings with made-up results."""

import random

from tests.movements.samples import laid_out
from tui_bridge.analysis.evening.lines import blank_pairs, pairs, spots, with_names, with_result
from tui_bridge.analysis.evening.typed import typed_result
from tui_bridge.game.event import Scoring
from tui_bridge.movements.evening import Evening

ENTRIES = ["4s n +1", "4s s = hk", "3ntx e -2", "2s n 9", "pass", "60/40", "-110", "3d w ="]


def blank(size=(6, 3), set_size=2, scoring=Scoring.MATCHPOINTS):
    return blank_pairs(Evening(laid_out(*size), set_size), "Thursday", scoring)


def entered(event, spot, text):
    board = event.boards[spot.board]
    return with_result(event, spot, typed_result(text, board.results[spot.line], board.vulnerable))


def filled(event, seed=1, share=1.0):
    rng = random.Random(seed)
    for pair in pairs(event):
        event = with_names(event, pair, f'Ёж "{pair.name}" & <O\'Neil>')
    for spot, _ in spots(event):
        if rng.random() < share:
            event = entered(event, spot, rng.choice(ENTRIES))
    return event
