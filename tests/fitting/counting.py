"""Fits what a preferans card is worth to declarer: `python -m tests.fitting.counting`.

It prints the figures of `tui_bridge/play/reading/counting.py`, by least squares on the solver's
tricks. The hands are random ones of some strength, and a longest suit is trumps.
"""

import random

import numpy as np

from tui_bridge.game import PREFERANS, SUITS, Deal, Position, Seat, Strain
from tui_bridge.play.reading.counting import PLACES, TOPS_MISSING, place_and_tops
from tui_bridge.solver.solver import Solver

HANDS = 12_000
LEAST_STRENGTH = 31
"""High-card points, and five for each trump."""


def strong_hand(chance, least=LEAST_STRENGTH):
    while True:
        deal = Deal.shuffled(PREFERANS, chance)
        hand = deal[Seat.NORTH]
        trumps, trump = max(zip(hand.lengths, SUITS, strict=True))
        if hand.hcp + 5 * trumps >= least:
            return Position.start(deal, Strain(trump), chance.choice(deal.seats), Seat.NORTH)


def facts(position):
    """There are always ten cards, so one kind is set at nothing: a side suit's small top card."""
    cards = np.zeros((2, PLACES, TOPS_MISSING))
    for suit in SUITS:
        for cell in place_and_tops(position.deal[Seat.NORTH].suit(suit)):
            cards[int(suit is not position.strain.trump), *cell] += 1
    cards[1, 0, 2:] = 0
    return [*cards.ravel(), 1]


def main():
    chance, solver = random.Random(0), Solver()
    positions = [strong_hand(chance) for _ in range(HANDS)]
    rows, tricks = np.array([*map(facts, positions)]), [*map(solver.tricks, positions)]
    worth = np.linalg.solve(rows.T @ rows + 0.1 * np.eye(rows.shape[1]), rows.T @ tricks)
    trumps, side = worth[:-1].reshape(2, PLACES, TOPS_MISSING).round(2).tolist()
    for table in (trumps, side[:-1]):  # A side suit hardly ever has a fifth card.
        print(tuple(map(tuple, table)))
    print(f"base: {worth[-1]:.2f}, error: {np.std(rows @ worth - tricks):.2f} tricks")


if __name__ == "__main__":
    main()
