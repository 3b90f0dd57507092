"""`python -m tests.benchmarks.all_pass [DEALS]`: how fast it is solved, and how well played.

The computer takes one seat against two who play by habit (lead low, duck high, throw the highest),
and its tricks are set against those of habit in the same seat. Every other deal has a talon.
"""

import random
import sys
import time
from statistics import mean, median, stdev

from tests.all_passes import all_pass
from tui_bridge.play.computer import Computer
from tui_bridge.play.player import Seated, play_out
from tui_bridge.solver import Solver
from tui_bridge.solver.all_pass.guarantee import card_guarantees, guarantees
from tui_bridge.solver.all_pass.habit import in_order_of_habit
from tui_bridge.solver.all_pass.selfish import selfish_line
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

HABIT = Seated(lambda view, stop: in_order_of_habit(view)[0])


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def solve(opening, solver):
    return guarantees(opening, solver), card_guarantees(opening, solver), selfish_line(opening)


def tricks_of(opening, seat, player):
    *_, end = play_out(opening, dict.fromkeys(opening.deal.seats, HABIT) | {seat: player}, Stop())
    return end.tricks_taken(seat)


def main(deals):
    chance, solver, solving, playing, saved = random.Random(1), Solver(), [], [], []
    solve(all_pass(chance, 2).opening(), solver)
    for number in range(deals):
        opening = all_pass(chance, has_talon=number % 2).opening()
        seat = chance.choice(opening.deal.seats)
        solving.append(timed(solve, opening, solver)[0])
        seconds, tricks = timed(tricks_of, opening, seat, Seated(Computer()))
        playing.append(seconds)
        saved.append(tricks_of(opening, seat, HABIT) - tricks)
    for name, times in (("solving a deal", solving), ("playing one seat's ten cards", playing)):
        print(f"{name}: median {median(times):.2f} CPU s, slowest {max(times):.2f}")
    print(f"tricks saved a deal: {mean(saved):.2f} ± {Z_95 * stdev(saved) / deals**0.5:.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
