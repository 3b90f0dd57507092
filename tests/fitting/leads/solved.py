"""Tournament deals with every opening lead solved. Seats are counted clockwise from declarer."""

import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tests.deals import shortened
from tui_bridge.game import BRIDGE, SEATS, Position
from tui_bridge.solver import Solver

_PART = 5000


class Solved(NamedTuple):
    hands: np.ndarray
    strains: np.ndarray
    tricks: np.ndarray
    """Declarer's after each lead, by the card's number."""


def distinct(boards):
    """Many tables play one deal in one strain."""
    return list({(board.deal, board.strain, board.declarer): board for board in boards}.values())


def astray(board, chance):
    """The deal in a contract that nobody would bid."""
    return replace(board, strain=chance.choice(BRIDGE.strains), declarer=chance.choice(SEATS))


def solved_parts(boards, size, count, stem):
    """So many of the boards, in parts. Files that start with `stem` keep them for the next run."""
    chosen = random.Random(size).sample(boards, min(count, len(boards)))
    for first in range(0, len(chosen), _PART):
        path = stem.with_name(f"{stem.name}-{size}-{first}.npz")
        if not path.exists():
            solved = _solve(chosen[first : first + _PART], size, random.Random(first))
            np.savez(path, **solved._asdict())
        with np.load(path) as stored:
            yield Solved(**stored)


def _solve(boards, size, chance):
    """With `size` cards a hand, chosen by chance."""
    solver, hands, tricks = Solver(), [], np.zeros((len(boards), 64), np.int8)
    for board, row in zip(boards, tricks, strict=True):
        deal, declarer = shortened(board.deal, size, chance), board.declarer
        solver.clear()
        start = Position.start(deal, board.strain, declarer.left, declarer)
        for card, counted in solver.card_values(start).items():
            row[card] = start.tricks_for(declarer, counted)
        hands.append([deal[declarer.turned(steps)].bits for steps in range(4)])
    return Solved(np.array(hands), np.array([board.strain for board in boards]), tricks)
