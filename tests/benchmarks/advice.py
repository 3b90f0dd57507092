"""Contracts made by plans and by averaging: `python -m tests.benchmarks.advice`.

Each seeded deal is played with open cards down to `--tricks` tricks. South's contract is then the
highest total that open cards make in half of a sample; a deal is in doubt, and is used, if they
fail in at least a tenth of it. It is played out twice against one double-dummy defence. Where the
two plays stand in the same position they see the same layouts.
"""

import argparse
import random
import statistics
import time
from dataclasses import replace
from itertools import count, islice

from tui_bridge.analysis.advice.advise import final_advice
from tui_bridge.analysis.advice.question import Question
from tui_bridge.game import BRIDGE, Deal, Position, Seat, Strain
from tui_bridge.solver.solver import Solver

FIT = 8
LEAST_DOUBT = 0.1
Z_95 = 1.96


def best_card(position, solver):
    """One of the double-dummy best, at random but always the same in the same position."""
    values = solver.card_values(position)
    best = (max if position.wants_more(position.to_play) else min)(values.values())
    cards = sorted(card for card, tricks in values.items() if tricks == best)
    return random.Random(f"{position.deal} {position.played}").choice(cards)


def ending(seed, tricks, solver):
    """A deal at North-South's first turn with so many tricks left."""
    deal = Deal.shuffled(BRIDGE, random.Random(seed))
    lengths = (deal[Seat.NORTH] | deal[Seat.SOUTH]).lengths
    strain = Strain(lengths.index(max(lengths))) if max(lengths) >= FIT else Strain.NO_TRUMP
    position = Position.start(deal, strain, Seat.WEST, Seat.SOUTH)
    while position.tricks_left > tricks or not position.to_play.is_north_south:
        position = position.play(best_card(position, solver))
    return position


def contract_in_doubt(position, question):
    advice = final_advice(position, replace(question, depth=1))
    for target in range(position.deal.size, position.tricks_won, -1):
        results = (verdict.open_cards for verdict in advice.verdicts.values())
        chance = max(advice.sample.mean([n >= target for n in tricks]) for tricks in results)
        if chance >= 0.5:
            return target if chance <= 1 - LEAST_DOUBT else None
    return None


def deals_in_doubt(first_seed, tricks, question, solver):
    for seed in count(first_seed):
        position, seeded = ending(seed, tricks, solver), replace(question, seed=seed)
        if target := contract_in_doubt(position, seeded):
            yield position, replace(seeded, target=target)


def is_made(position, question, solver, seconds):
    """Play on until the contract is home or the defence can beat it."""
    while position.tricks_won < question.target:
        if not solver.reaches(position, question.target):
            return False
        if not position.to_play.is_north_south:
            card = best_card(position, solver)
        elif position.is_forced:
            card = position.sequences()[0][-1]
        else:
            start = time.process_time()
            card = final_advice(position, question).best
            seconds.append(time.process_time() - start)
        position = position.play(card)
    return True


def report(made, seconds):
    deals = len(made["plans"])
    for name, results in made.items():
        each = 1000 * statistics.mean(seconds[name])
        print(f"{name:<10} {sum(results)} of {deals} made, {each:.0f} CPU ms a card")
    gains = [ours - theirs for ours, theirs in zip(made["plans"], made["averaging"], strict=True)]
    gain = 100 * statistics.mean(gains)
    error = 100 * Z_95 * statistics.stdev(gains) / deals**0.5
    print(f"only by plans {gains.count(1)}, only by averaging {gains.count(-1)}")
    print(
        f"gain per 100: {gain:+.1f}, paired 95% interval {gain - error:+.1f} to {gain + error:+.1f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"deals": 300, "tricks": 7, "layouts": 64, "depth": 4, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    print(" ".join(f"--{name} {value}" for name, value in vars(options).items()), flush=True)
    solver, depths = Solver(), {"plans": options.depth, "averaging": 1}
    made, seconds = ({name: [] for name in depths} for _ in range(2))
    base = Question(seconds=None, layouts=options.layouts, threads=1)
    deals = deals_in_doubt(options.seed, options.tricks, base, solver)
    for number, (position, question) in enumerate(islice(deals, options.deals)):
        # Whoever goes second finds the solver's table warm, so they take turns.
        for name in sorted(depths, reverse=bool(number % 2)):
            asked = replace(question, depth=depths[name])
            made[name].append(is_made(position, asked, solver, seconds[name]))
    report(made, seconds)


if __name__ == "__main__":
    main()
