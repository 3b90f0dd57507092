"""The computer player on tournament boards: `python -m tests.benchmarks.player MEASURE FILE`.

A card's cost is the tricks that it gives away with open cards. Intervals are 95%, and times are CPU
time on one thread.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tests.experts import expert_boards
from tui_bridge.game import SEATS, SUITS, Hand
from tui_bridge.game.scoring import bridge_score, imps
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.player import Seated, play_out
from tui_bridge.play.sample import weighed_layouts
from tui_bridge.play.scoring import Scoring
from tui_bridge.solver import Solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

COMPUTER = Computer(Scoring.MATCHPOINTS, threads=1)
JUDGE, STOP = Solver(), Stop()
CHOSEN = {}
"""A player and a view give one card, so tables that start alike share their work."""


def remembered(computer, clock):
    def player(view, stop):
        if (computer, view) not in CHOSEN:
            start = time.process_time()
            CHOSEN[computer, view] = computer(view, stop), time.process_time() - start
        card, seconds = CHOSEN[computer, view]
        clock.append(seconds)
        return card

    return Seated(player)


def played(board, declarer, defence, start=None, clock=None):
    """Every position from the start to the end."""
    start, clock = start or board.opening(), [] if clock is None else clock
    sides = {True: declarer, False: defence}
    players = {s: remembered(sides[s % 2 == board.declarer % 2], clock) for s in SEATS}
    return [start, *play_out(start, players, STOP, board)]


def costs(positions):
    values = [p.tricks_won if p.is_over else JUDGE.tricks(p) for p in positions]
    return [abs(after - before) for before, after in pairwise(values)]


def leads(board):
    start, clock = board.opening(), []
    card = remembered(COMPUTER, clock).card(start, STOP, board)
    ours, theirs = (costs([start, start.play(lead)])[0] for lead in (card, board.play[0]))
    return {"ours": ours, "experts": theirs, "fewer": theirs - ours, "seconds": clock[0]}


def boards(board):
    clock = []
    positions = played(board, COMPUTER, COMPUTER, clock=clock)
    given = [0, 0]
    for turn, cost in zip(positions[-1].turns[1:], costs(positions[1:]), strict=True):
        given[(turn.seat - board.declarer) % 2] += cost
    return {"declarer": given[0], "defence": given[1], "seconds": sum(clock)}


def match(board):
    """Each side declares at one table, against the same player with the reading off."""
    blind, vulnerable = replace(COMPUTER, reads=False), board.vulnerable.includes(board.declarer)
    tables = played(board, COMPUTER, blind), played(board, blind, COMPUTER)
    tricks = [table[-1].tricks_taken(board.declarer) for table in tables]
    ours, theirs = (bridge_score(board.contract, taken, vulnerable) for taken in tricks)
    return {"IMPs": imps(ours - theirs), "tricks": tricks[0] - tricks[1]}


def planning(board):
    """The last eight tricks, after the experts' first five, with and without plans."""
    if len(board.play) < 20:
        return {}
    start = board.opening().play_all(board.play[:20])
    plain = replace(COMPUTER, plans=False)
    ends = [played(board, declarer, plain, start)[-1] for declarer in (COMPUTER, plain)]
    gain = ends[0].tricks_taken(board.declarer) - ends[1].tricks_taken(board.declarer)
    return {"tricks gained": gain, "played otherwise": ends[0].played != ends[1].played}


def reading(board):
    """The mean error in a hidden hand's points and lengths, at the lead and after four tricks."""
    errors = {}
    for cards in (0, 16)[: 1 + (len(board.play) >= 16)]:
        view = SeatView.of(board.opening().play_all(board.play[:cards]), board)
        seat = view.unseen_seats[0]
        for reads in (True, False):
            rows, weights, _ = weighed_layouts(
                view, 64, np.random.default_rng(0), STOP, None, reads
            )
            drawn = random.Random(0).choices(rows[:, seat].tolist(), weights, k=200)
            error = abs(
                np.mean([_facts(Hand(bits)) for bits in drawn], 0) - _facts(board.deal[seat])
            )
            name = f"after {cards} cards, {'read' if reads else 'uniform'}"
            errors |= {f"{name}: points": error[0], f"{name}: a length": error[1:].mean()}
    return errors


def _facts(hand):
    return hand.hcp, *(len(hand.suit(suit)) for suit in SUITS)


def report(rows):
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(float(value))
    for name, values in columns.items():
        margin = Z_95 * statistics.stdev(values) / len(values) ** 0.5
        mean, most = statistics.mean(values), max(values)
        print(f"{name}: {mean:.3f} ± {margin:.3f} (most {most:.1f}, {len(values)} boards)")


MEASURES = {leads: 1000, boards: 300, match: 300, planning: 200, reading: 200}


def chosen_boards(path):
    with_play = [board for board in expert_boards(path) if board.play]
    random.Random(0).shuffle(with_play)
    # Loading the kernels is not timed.
    played(with_play[-1], COMPUTER, COMPUTER)
    return with_play


def main():
    measures = {measure.__name__: measure for measure in MEASURES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("file")
    parser.add_argument("--boards", type=int)
    options = parser.parse_args()
    every_board = chosen_boards(options.file)
    for measure in map(measures.get, options.measures):
        report(map(measure, every_board[: options.boards or MEASURES[measure]]))


if __name__ == "__main__":
    main()
