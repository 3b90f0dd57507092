"""Fits the reading's networks: `python -m tests.fitting.reading BOARDS.tsv.gz [WEIGHTS.npz]`.

The last boards of the file are held back, to watch for overfitting.
"""

import sys

import numpy as np

from tests.experts import HELD_BACK
from tests.fitting.reading.auctions import fit_auctions
from tests.fitting.reading.boards import read_boards
from tests.fitting.reading.cards import fit_cards
from tui_bridge.play.reading.networks import WEIGHTS_FILE


def main(source, path=WEIGHTS_FILE):
    boards = read_boards(source)
    learnt = len(boards.hands) - min(HELD_BACK, len(boards.hands) // 10)
    auctions, expected = fit_auctions(boards, learnt, np.random.default_rng(1))
    cards = fit_cards(boards, expected, learnt, np.random.default_rng(2))
    np.savez_compressed(path, **auctions, **cards)


if __name__ == "__main__":
    main(*sys.argv[1:])
