"""Fits the solver's move ordering from nothing: `python -m tests.fitting [NETWORK...]`.

Each round solves random deals with the weights so far, labels turns from those searches, and fits
new weights. Early rounds use short hands, which even a bad order can solve. All is seeded.
"""

import random
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tests.deals import freak_deal, likely_contract, shortened
from tests.fitting.examples import labelled_turns, seed_kernels, watched_tricks
from tests.fitting.kinship import NO_ROW
from tests.fitting.network import UNITS, examples_of, fit, joined
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Position, Seat, Strain
from tui_bridge.solver.workspace import solver_kernels
from tui_bridge.support.compiled.memory import pages

WEIGHTS_FILE = Path(__file__).parents[2] / "tui_bridge/solver/ordering.npz"


class Round(NamedTuple):
    cards: int
    deals: int
    one_trick_in: int
    keeps_turns: bool = False
    """Whether the next round learns from this one's turns too."""


PLAN = {
    "bridge": (
        Round(7, 1000, 20),
        Round(10, 400, 40),
        Round(13, 2000, 100),
        Round(13, 8000, 100, True),
        Round(13, 28000, 100, True),
        Round(13, 48000, 100),
    ),
    "preferans": (Round(7, 1000, 5), Round(10, 30000, 10)),
    "misere": (Round(7, 1000, 10), Round(10, 1000, 50, True), Round(10, 20000, 40)),
}
FREAK_SHARE, BID_SHARE = 0.15, 0.6
BATCH = 2000


def every_leader(network, cards, chance):
    game = BRIDGE if network == "bridge" else PREFERANS
    is_freak = game is BRIDGE and chance.random() < FREAK_SHARE
    deal = shortened(freak_deal(chance) if is_freak else Deal.shuffled(game, chance), cards, chance)
    strains = [Strain.MISERE] if network == "misere" else [*BRIDGE.strains, Strain.NO_TRUMP]
    is_bid = game is BRIDGE and chance.random() < BID_SHARE
    strain = likely_contract(deal)[1] if is_bid else chance.choice(strains)
    return [Position.start(deal, strain, leader, Seat.NORTH) for leader in deal.seats]


def fit_network(network, rounds):
    kernels = solver_kernels("bridge" if network == "bridge" else "preferans")
    weights = kernels.WEIGHTS[network] = np.frombuffer(pages(NO_ROW * UNITS), np.int8)
    weights[:], batches = 0, []
    for seed, plan in enumerate(rounds):
        chance = random.Random(f"{network} {seed}")
        seed_kernels(seed)
        for done in range(0, plan.deals, BATCH):
            deals = range(done, min(done + BATCH, plan.deals))
            groups = [every_leader(network, plan.cards, chance) for _ in deals]
            turns = labelled_turns(watched_tricks(groups, plan.one_trick_in), groups[0][0])
            batches.append(examples_of(turns))
        fitted, merit = fit(examples := joined(batches), seed)
        weights[:] = fitted.ravel()
        print(f"{network}, {plan}: {len(examples[0])} turns, log merit {merit:.3f}", flush=True)
        batches = batches if plan.keeps_turns else []
    return weights.reshape(-1, UNITS)


def main(*networks):
    fitted = {name: fit_network(name, PLAN[name]) for name in networks or PLAN}
    with np.load(WEIGHTS_FILE) as stored:
        weights = dict(stored) | fitted
    np.savez_compressed(WEIGHTS_FILE, **weights)


if __name__ == "__main__":
    main(*sys.argv[1:])
