"""Contracts made by plans and by averaging: `python -m tests.benchmarks.advice`.

Each seeded deal is played with open cards to North-South's first turn with `--tricks` tricks left.
South's contract is the highest total that open cards make in half of a small sample; the deal is in
doubt, and is used, if they fail in some of it. It is played out twice against one double-dummy
defence. Where the two plays stand in the same position they see the same layouts.
"""

import argparse
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain, count

from tui_bridge.analysis.advice.advise import draw_sample, final_advice
from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.compute.threads import core_count
from tui_bridge.game import BRIDGE, Deal, Position, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.player import Seated, play_out, with_open_cards
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

FIT = 8
DEFAULTS = {"deals": 300, "tricks": 13, "layouts": 32, "depth": 4, "seed": 1}
PILOT_LAYOUTS = 8
SEEDS_A_DEAL = 1000


def best_card(solver, position, stop):
    """One of the double-dummy best, at random but always the same in the same position."""
    values = solver.card_values(position, stop)
    best = (max if position.wants_more(position.to_play) else min)(values.values())
    cards = sorted(card for card, tricks in values.items() if tricks == best)
    return random.Random(f"{position.deal} {position.played}").choice(cards)


def double_dummy(solver):
    return dict.fromkeys(Seat, with_open_cards(partial(best_card, solver)))


def ending(seed, tricks, solver):
    """A deal at North-South's first turn with so many tricks left."""
    deal = Deal.shuffled(BRIDGE, random.Random(seed))
    lengths = (deal[Seat.NORTH] | deal[Seat.SOUTH]).lengths
    strain = Strain(lengths.index(max(lengths))) if max(lengths) >= FIT else Strain.NO_TRUMP
    start = Position.start(deal, strain, Seat.WEST, Seat.SOUTH)
    play = play_out(start, double_dummy(solver), Stop())
    return next(now for now in play if now.tricks_left <= tricks and now.to_play.is_north_south)


def contract_in_doubt(position, seed, solver):
    sample = draw_sample(
        SeatView.of(position), AdviceQuestion(seed=seed, layouts=PILOT_LAYOUTS), Stop()
    )
    results = []
    for layout in sample.positions:
        results.append(solver.tricks(layout, guess=results[-1] if results else None))
    chances = {target: sample.mean([n >= target for n in results]) for target in set(results)}
    target = max(target for target, chance in chances.items() if chance >= 0.5)
    return target if chances[target] < 1 else None


def is_made(position, question, solver, seconds):
    """Play on until the contract is home or the defence can beat it."""

    def advised_card(view, stop):
        if view.is_forced:
            return view.sequences()[0][-1]
        start = time.process_time()
        card = final_advice(view, question, stop).best
        seconds.append(time.process_time() - start)
        return card

    players = double_dummy(solver) | dict.fromkeys((Seat.NORTH, Seat.SOUTH), Seated(advised_card))
    for now in chain([position], play_out(position, players, Stop())):
        if now.tricks_won >= question.target or not solver.reaches(now, question.target):
            break
    return now.tricks_won >= question.target


def play_twice(options, number):
    """One deal in doubt: for each method, whether it made and the seconds of each card."""
    depths, outcome = {"plans": options.depth, "averaging": 1}, {}
    with borrowed_solver() as solver:
        for seed in count((options.seed * options.deals + number) * SEEDS_A_DEAL):
            position = ending(seed, options.tricks, solver)
            if target := contract_in_doubt(position, seed, solver):
                break
        question = AdviceQuestion(
            target, seconds=None, seed=seed, layouts=options.layouts, threads=1
        )
        # Whoever goes second finds the solver's table warm, so they take turns.
        for name in sorted(depths, reverse=bool(number % 2)):
            seconds = []
            made = is_made(position, replace(question, depth=depths[name]), solver, seconds)
            outcome[name] = made, seconds
    return outcome


def report(outcomes):
    for name in ("plans", "averaging"):
        made = sum(outcome[name][0] for outcome in outcomes)
        each = 1000 * statistics.mean(s for outcome in outcomes for s in outcome[name][1])
        print(f"{name:<10} {made} of {len(outcomes)} made, {each:.0f} CPU ms a card")
    gains = [outcome["plans"][0] - outcome["averaging"][0] for outcome in outcomes]
    gain = 100 * statistics.mean(gains)
    error = 100 * Z_95 * statistics.stdev(gains) / len(gains) ** 0.5
    print(f"only by plans {gains.count(1)}, only by averaging {gains.count(-1)}")
    print(
        f"gain per 100: {gain:+.1f}, paired 95% interval {gain - error:+.1f} to {gain + error:+.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (DEFAULTS | {"processes": core_count()}).items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    print(" ".join(f"--{name} {value}" for name, value in vars(options).items()), flush=True)
    outcomes = []
    with ProcessPoolExecutor(options.processes) as pool:
        for outcome in pool.map(partial(play_twice, options), range(options.deals)):
            outcomes.append(outcome)
            print(f"\r{len(outcomes)} deals", end="", file=sys.stderr)
    print(file=sys.stderr)
    report(outcomes)


if __name__ == "__main__":
    main()
