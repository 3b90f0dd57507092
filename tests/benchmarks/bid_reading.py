"""How well a preferans defender reads declarer's hand from the contract, against the solver.

    python -m tests.benchmarks.bid_reading [DEALS]

In each deal a biddable hand takes the talon, and the solver picks the discard and the contract on
random layouts. A defender then estimates declarer's tricks, from read layouts and from random ones.
"""

import random
import sys
import time
from itertools import combinations_with_replacement

import numpy as np

from tests.fitting.counting import strong_hand
from tui_bridge.game import PREFERANS, SUITS, Hand, Position, Problem, Seat, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import shuffled_layouts
from tui_bridge.play.reading.bid_reader import BidReader
from tui_bridge.solver.solver import Solver

BIDDABLE = 37
"""Five trumps and 12 high-card points, or four and 17."""
CHOOSING, READING = 16, 32
DECLARER, DEFENDER = Seat.NORTH, Seat.EAST


def low_discards(twelve):
    for suits in combinations_with_replacement(SUITS, 2):
        kept = twelve
        for suit in suits:
            kept -= Hand.of(list(kept.suit(suit))[-1:])
        if len(kept) == PREFERANS.hand_size:
            yield kept


def tricks_in(view, rows, solver):
    return np.array([solver.tricks(view.position(row)) for row in rows])


def as_bid(dealt, solver, seed):
    deal, leader, stakes = dealt.deal, dealt.to_play, Stakes(PREFERANS)
    twelve, choices = deal[DECLARER] | PREFERANS.pack - deal.cards, []
    strains = [Strain(suit) for suit in SUITS if len(twelve.suit(suit)) >= 4]
    for kept in low_discards(twelve):
        for strain in (*strains, Strain.NO_TRUMP):
            start = Position.start(deal.with_hand(DECLARER, kept), strain, leader, DECLARER)
            view = SeatView.of(start, seat=DECLARER)
            rows = shuffled_layouts(view, CHOOSING, np.random.default_rng(seed))
            tricks = tricks_in(view, rows, solver)
            for contract in stakes.contracts(strain):
                score = sum(stakes.scores(contract, taken)[0] for taken in tricks.tolist())
                problem = Problem(start.deal, contract=contract, declarer=DECLARER, leader=leader)
                choices.append(((score, tricks.sum()), problem))
    return max(choices, key=lambda choice: choice[0])[1]


def main(deals):
    chance, solver, seconds = random.Random(2), Solver(), 0.0
    figures = {"real": [], "read": [], "random": []}
    for seed in range(deals):
        problem = as_bid(strong_hand(chance, BIDDABLE), solver, seed)
        view, real = SeatView.of(problem.opening(), problem, DEFENDER), problem.opening()
        start = time.process_time()
        read = BidReader(view).bid_layouts(READING, np.random.default_rng(seed))
        seconds += time.process_time() - start
        layouts = {
            "real": np.array([[hand.bits for hand in real.hands]]),
            "read": read,
            "random": shuffled_layouts(view, READING, np.random.default_rng(seed)),
        }
        for name, rows in layouts.items():
            tricks, level = tricks_in(view, rows, solver), problem.contract.level
            error = abs(tricks.mean() - solver.tricks(real))
            figures[name].append((100 * np.mean(tricks >= level), tricks.mean() - level, error))
    print(f"{'layouts':8}{'made, %':>14}{'overtricks':>14}{'error':>14}")
    for name, rows in figures.items():
        means, errors = np.mean(rows, axis=0), 1.96 * np.std(rows, axis=0) / deals**0.5
        print(
            f"{name:8}" + "".join(f"{m:8.2f}±{e:<5.2f}" for m, e in zip(means, errors, strict=True))
        )
    print(f"{1000 * seconds / deals:.0f} ms to draw {READING} layouts")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
