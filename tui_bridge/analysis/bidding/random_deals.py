"""A random preferans deal as it stands after the auction and the discard, ready to play."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tui_bridge.analysis.bidding.choices import score_table
from tui_bridge.analysis.discard.talon import BIDS
from tui_bridge.game import MISERE, PREFERANS, Contract, Deal, Hand, Problem, Seat
from tui_bridge.game.scoring import Stakes
from tui_bridge.play.appraisal import all_discards, trick_chances

_TALONS_TRIED = 24


class _Choice(NamedTuple):
    score: float
    discard: Hand
    contract: Contract


def bid_at_a_glance(deal: Deal, first_hand: Seat, stakes: Stakes, chance: random.Random) -> Problem:
    """The seat that expects most from a talon takes it. If none expects to gain, all pass."""
    second = deal.after(first_hand)
    leaders = {first_hand: 0, deal.after(second): 1, second: 2}

    def worth(seat: Seat, contracts: Sequence[Contract]) -> float:
        rest = list(PREFERANS.pack - deal[seat])
        twelves = [deal[seat] | Hand.of(chance.sample(rest, 2)) for _ in range(_TALONS_TRIED)]
        return sum(choice.score for choice in _choices(twelves, contracts, leaders[seat], stakes))

    worths = {(seat, bid): worth(seat, bid) for seat in leaders for bid in (BIDS, (MISERE,))}
    declarer, bid = max(worths, key=worths.__getitem__)
    if worths[declarer, bid] <= 0:
        return Problem(deal).as_all_pass(first_hand)
    talon = PREFERANS.pack - deal.cards
    ((_, discard, contract),) = _choices([deal[declarer] | talon], bid, leaders[declarer], stakes)
    problem = Problem(deal.with_hand(declarer, (deal[declarer] | talon) - discard))
    problem = replace(problem, contract=contract, strain=contract.strain, declarer=declarer)
    return replace(problem, leader=first_hand).with_talon(talon)


def _choices(
    twelves: Sequence[Hand], allowed: Sequence[Contract], leader: int, stakes: Stakes
) -> list[_Choice]:
    """The best discard and contract for each hand."""
    hands = np.array([twelve.bits for twelve in twelves])
    discards = all_discards(hands)
    kept, strains = hands[:, None] - discards, {c.strain for c in allowed if c.strain}
    chances = {strain: trick_chances(kept, discards, strain, leader) for strain in strains}
    rows = zip(allowed, score_table(allowed, stakes), strict=True)
    scores = np.stack([chances[c.strain] @ row for c, row in rows if c.strain], axis=-1)
    best = (divmod(int(of_hand.argmax()), len(allowed)) for of_hand in scores)
    return [
        _Choice(float(scores[n, pair, place]), Hand(int(discards[n, pair])), allowed[place])
        for n, (pair, place) in enumerate(best)
    ]
