"""A quick choice of discard and contract, from the fitted guess and a few solved deals."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.discard.talon import Lead, Talon
from tui_bridge.game import PREFERANS, Contract, Hand, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.play.appraisal import Hands, trick_chances
from tui_bridge.play.talon_deals import as_deals, draw_cards, solve_deals
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop

TRICKS = np.arange(PREFERANS.hand_size + 1)
Floats = NDArray[np.float64]

_GUESS_IN_DEALS = 15
"""The solved deals that the fitted guess counts for."""
_CANDIDATES, _LAYOUTS = 3, 60


class _Candidate(NamedTuple):
    discard: int
    strain: Strain
    contracts: list[Contract]
    chances: Floats

    def scores(self, stakes: Stakes) -> Floats:
        return score_table(self.contracts, stakes) @ self.chances


def choose_discard(talon: Talon, stakes: Stakes, stop: Stop | None = None) -> tuple[Hand, Contract]:
    """Of all that the bid allows, the guess's best few are solved on the same few layouts."""
    candidates = sorted(_candidates(talon), key=lambda each: -each.scores(stakes).max())
    rest = np.full(_LAYOUTS, (PREFERANS.pack - talon.hand).bits)
    lefts = draw_cards(rest, PREFERANS.hand_size, np.random.default_rng(0))
    tried = (_tried(talon, each, lefts, stop) for each in candidates[:_CANDIDATES])
    best = max(tried, key=lambda each: each.scores(stakes).max())
    return Hand(best.discard), best.contracts[best.scores(stakes).argmax()]


def guessed_scores(talon: Talon, stakes: Stakes) -> dict[Hand, float]:
    """What the first of each set of equal discards scores in its best contract, with no search."""
    best: dict[Hand, float] = {}
    for each in _candidates(talon):
        discard, score = Hand(each.discard), float(each.scores(stakes).max())
        best[discard] = max(score, best.get(discard, score))
    return best


def _candidates(talon: Talon) -> Iterator[_Candidate]:
    discards = np.array([equals[0].bits for equals in talon.discards()])
    kept, allowed = talon.hand.bits - discards, talon.contracts()
    for strain in PREFERANS.strains:
        if contracts := [contract for contract in allowed if contract.strain is strain]:
            guesses = trick_chances(kept, discards, strain, leader_of(talon.lead)).astype(float)
            for discard, chances in zip(discards.tolist(), guesses, strict=True):
                yield _Candidate(discard, strain, contracts, chances)


def _tried(talon: Talon, candidate: _Candidate, lefts: Hands, stop: Stop | None) -> _Candidate:
    discards = np.full_like(lefts, candidate.discard)
    deals = as_deals(talon.hand.bits - discards, lefts, discards)
    guesses = [int(candidate.chances.argmax())] * len(deals)
    with borrowed_solver() as solver:
        tricks = solve_deals(solver, deals, candidate.strain, leader_of(talon.lead), guesses, stop)
    counts = np.bincount(tricks, minlength=len(TRICKS)).astype(float)
    return candidate._replace(chances=with_results(candidate.chances, counts))


def with_results(guess: Floats, counts: Floats) -> Floats:
    """The chance of each trick count, given how often solved deals have shown it."""
    odds = _GUESS_IN_DEALS * guess + counts
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def leader_of(lead: Lead) -> int:
    """Clockwise from declarer."""
    return list(Lead).index(lead)


def score_table(contracts: Sequence[Contract], stakes: Stakes) -> Floats:
    """Declarer's score, by contract and tricks."""
    return np.array([_scores(contract, stakes) for contract in contracts])


@cache
def _scores(contract: Contract, stakes: Stakes) -> list[float]:
    return [stakes.scores(contract, tricks)[0] for tricks in TRICKS.tolist()]
