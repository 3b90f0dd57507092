"""Fits the guess at a preferans hand's tricks: `python -m tests.fitting.appraisal [WEIGHTS.npz]`.

Each stage solves random deals and fits anew. Later stages take the hands that somebody might play,
and the discards that the last fit likes, several on one layout so that their differences show.
"""

import sys
from typing import NamedTuple

import numpy as np

from tests.fitting.reading.network import Network, rates
from tui_bridge.game import PREFERANS, SUITS, Strain
from tui_bridge.play import appraisal
from tui_bridge.play.appraisal import IN_MISERE, PATTERNS, ROLES, all_discards, patterns, role_of
from tui_bridge.play.talon_deals import as_deals, draw_cards, opening, solve_deals
from tui_bridge.solver import Solver

TRICKS = np.arange(11)
STAGES = (0.1, 0.3, 0.6)
_DISCARDS = 4
_SIZES = (64, 32, len(TRICKS))
_BATCH = 256


class Diet(NamedTuple):
    strain: Strain
    hands: int
    """For each leader, over all stages."""
    picked_from: int
    """A hand is the best for the strain of up to so many."""
    is_counted: bool = True
    """Otherwise the solver is only asked whether the misère is caught, which is far quicker."""


DIETS = (
    Diet(Strain.SPADES, 20_000, 14),
    Diet(Strain.NO_TRUMP, 5000, 14),
    Diet(Strain.MISERE, 600, 20),
    Diet(Strain.MISERE, 5000, 50, is_counted=False),
)


def examples(diet, leader, hands, is_guided, chance):
    """Rows of the strain, the leader, four patterns, and the least and most tricks taken."""
    twelves = _pick_hands(diet, leader, hands, is_guided, chance)
    discards = all_discards(twelves)
    merit = _merit(twelves[:, None], discards, diet.strain, leader) if is_guided else 0
    liking = merit + 0.12 * chance.gumbel(size=discards.shape)
    discards = np.take_along_axis(discards, np.argsort(-liking)[:, :_DISCARDS], axis=1)
    kept = twelves[:, None] - discards
    lefts = np.repeat(draw_cards(PREFERANS.pack.bits - twelves, 10, chance), _DISCARDS)
    deals = as_deals(kept.ravel(), lefts, discards.ravel())
    guesses = np.full(kept.shape, 3)
    if is_guided:
        guesses = np.rint(abs(_merit(twelves[:, None], discards, diet.strain, leader))).astype(int)
    least, most = _solve(diet, leader, deals, guesses)
    terms = np.broadcast_to([[diet.strain], [leader]], (2, len(deals)))
    return np.vstack([terms, patterns(kept.ravel(), discards.ravel()), least, most]).T


def _merit(twelves, discards, strain, leader):
    tricks = appraisal.trick_chances(twelves - discards, discards, strain, leader) @ TRICKS
    return -tricks if strain is Strain.MISERE else tricks


def _pick_hands(diet, leader, hands, is_guided, chance):
    packs = np.full(hands * diet.picked_from, PREFERANS.pack.bits)
    twelves = draw_cards(packs, 12, chance)
    if is_guided:
        merit = _merit(twelves, draw_cards(twelves, 2, chance), diet.strain, leader)
    else:
        sevens_and_eights = np.bitwise_count(twelves & 0x0180_0180_0180_0180)
        merit = sevens_and_eights * (diet.strain is Strain.MISERE)
    entered = np.arange(diet.picked_from) < diet.picked_from ** chance.uniform(
        -0.2, 1.3, (hands, 1)
    )
    best = np.where(entered, merit.reshape(hands, -1), -99).argmax(axis=1)
    return twelves.reshape(hands, -1)[np.arange(hands), best]


def _solve(diet, leader, deals, guesses):
    solver = Solver(16)
    if not diet.is_counted:
        openings = (opening(deal, diet.strain, leader) for deal in deals.tolist())
        caught = np.array([solver.reaches(position, 1) for position in openings])
        return 1 * caught, 10 * caught
    blocks = zip(deals.reshape(-1, _DISCARDS, 4), guesses.tolist(), strict=True)
    tricks = np.ravel([solve_deals(solver, b, diet.strain, leader, guess) for b, guess in blocks])
    return tricks, tricks


def _facts_of(role, pattern):
    """What a pattern shares with others, so that a rare one learns from its kin."""
    cards = f"{pattern:b}"[1:]
    if len(cards) < 6:
        return []
    cards = cards[:: -1 if role == IN_MISERE else 1]
    mine = [place for place, card in enumerate(cards) if card == "1"]
    facts = [("whole", cards), ("length", len(mine)), ("lengths", len(mine), len(cards))]
    facts += [("theirs", len(cards) - len(mine))]
    facts += [("card", *card) for card in enumerate(mine)]
    facts += [("top", cards[:depth]) for depth in (2, 3, 4)]
    facts += [("top and length", cards[:depth], len(mine)) for depth in (1, 2, 3, 4, 5)]
    return [(role, *fact) for fact in facts]


class Facts:
    """The network's rows for each role and pattern, after those of the leaders."""

    def __init__(self):
        numbers = {(role, leader): 3 * role + leader for role in ROLES for leader in range(3)}
        self.rows = np.full((len(ROLES), PATTERNS, 20), -1, np.int16)
        for role, pattern in np.ndindex(len(ROLES), PATTERNS):
            rows = [numbers.setdefault(fact, len(numbers)) for fact in _facts_of(role, pattern)]
            self.rows[role, pattern, : len(rows)] = rows
        self.count = len(numbers)
        self._roles = np.array([[role_of(suit, strain) for suit in SUITS] for strain in Strain])

    def of(self, batch):
        roles = self._roles[batch[:, 0]]
        suits = self.rows[roles, batch[:, 2:6]].reshape(len(batch), -1)
        rows = np.column_stack([3 * roles[:, 0] + batch[:, 1], suits])
        return rows[rows >= 0], np.concatenate([[0], np.cumsum((rows >= 0).sum(axis=1))])


def fit(solved, chance, epochs=6, rate=0.004, decay=0.3, caution=0.3):
    """The arrays to store."""
    facts = Facts()
    network = Network(facts.count, _SIZES, chance, decay, caution)
    network.layers[-1].values[:] = np.outer(chance.normal(0, 0.05, _SIZES[1]), TRICKS - 5)
    blocks, steps = solved.reshape(-1, _DISCARDS, solved.shape[1]), len(solved) // _BATCH
    paces = rates(epochs * steps, rate)
    for _ in range(epochs):
        for chosen in np.array_split(chance.permutation(len(blocks)), steps):
            batch = np.concatenate(blocks[chosen])
            units = network.forward(*facts.of(batch))
            odds = np.exp(units - units.max(axis=1, keepdims=True)) + 1e-20
            fitting = odds * ((batch[:, 6:7] <= TRICKS) & (batch[:, 7:8] >= TRICKS))
            network.learn(_shares(odds) - _shares(fitting), next(paces))
    rows = np.vstack([network.rows.values, np.zeros(_SIZES[0])])
    arrays = {"suits": rows[facts.rows].sum(axis=2), "leaders": rows[:12].reshape(4, 3, -1)}
    for number, (layer, bias) in enumerate(zip(network.layers, network.biases, strict=True)):
        arrays |= {f"layer{number}": layer.values, f"bias{number}": bias.values}
    return {name: array.astype(np.float16) for name, array in arrays.items()}


def _shares(odds):
    return odds / odds.sum(axis=1, keepdims=True)


def stage(share, is_guided, chance):
    return np.vstack(
        [
            examples(diet, leader, round(share * diet.hands), is_guided, chance)
            for diet in DIETS
            for leader in range(3)
        ]
    )


def use(arrays, path):
    np.savez_compressed(path, **arrays)
    appraisal.WEIGHTS_FILE = path
    appraisal._weights.cache_clear()


def main(path=appraisal.WEIGHTS_FILE):
    chance, solved = np.random.default_rng(1), []
    for share in STAGES:
        solved.append(stage(share, bool(solved), chance))
        use(fit(np.vstack(solved), np.random.default_rng(2)), path)


if __name__ == "__main__":
    main(*sys.argv[1:])
