"""Fits the glance at opening leads: `python -m tests.fitting.leads BOARDS.tsv.gz FOLDER`.

FOLDER keeps the solved deals, which take most of the time. The boards that the reading holds back
are held back here too. Short deals are quick to solve, and teach much that holds in whole ones.
"""

import random
import sys
from pathlib import Path

import numpy as np

from tests.experts import HELD_BACK, expert_boards
from tests.fitting.leads.network import Examples, Network
from tests.fitting.leads.solved import astray, distinct, solved_parts
from tui_bridge.play.glance import WEIGHTS_FILE

_EPOCHS, _RATE = 16, 3e-3
_AS_BID = {13: 100_000, 11: 100_000, 10: 100_000, 8: 100_000}
_ASTRAY = {12: 10_000, 9: 100_000}
"""How many deals, by the cards in a hand."""


def examples(boards, counts, stem):
    return [
        Examples.of(part)
        for size, count in counts.items()
        for part in solved_parts(boards, size, count, stem)
    ]


def main(source, folder):
    every_board, chance = list(expert_boards(source)), random.Random(0)
    held_back = distinct(every_board[-HELD_BACK:])
    unseen = {board.deal for board in held_back}
    boards = distinct(board for board in every_board if board.deal not in unseen)
    learnt = examples(boards, _AS_BID, Path(folder, "bid"))
    learnt += examples([astray(b, chance) for b in boards], _ASTRAY, Path(folder, "astray"))
    network = Network(order := np.random.default_rng(0))
    network.fit(Examples.joined(learnt), _EPOCHS, _RATE, order)
    stored = {name: array.astype(np.float16) for name, array in network.arrays().items()}
    np.savez_compressed(WEIGHTS_FILE, **stored)

    checked = Examples.joined(examples(held_back, {13: HELD_BACK}, Path(folder, "held")))
    gaps, level = network.errors(checked)
    gap = np.sqrt((gaps**2).sum() / checked.can_lead.sum())
    print(
        f"held back: a lead is off by {gap:.2f} tricks against the rest, all by {level.std():.2f}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
