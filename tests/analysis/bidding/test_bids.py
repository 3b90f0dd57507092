"""What to bid on ten cards."""

import random
from statistics import fmean, stdev

import numpy as np
import pytest

from tui_bridge.analysis.bidding import bids
from tui_bridge.analysis.bidding.choices import choose_discard
from tui_bridge.analysis.bidding.outlook import LADDER, TALONS
from tui_bridge.analysis.bidding.shortlist import PLACES, Shortlist
from tui_bridge.analysis.discard.talon import Lead, Talon
from tui_bridge.compute.runner import Runner
from tui_bridge.game import MISERE, PREFERANS, Card, Contract, Hand, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.solver import Solver

STAKES = Stakes(PREFERANS)
SPADES = Hand.parse("AKQT9.AK8.7.7")


@pytest.fixture(scope="module")
def outlooks():
    return list(bids.weigh_bids(SPADES, Lead.LEFT, STAKES, effort=0.01))


def test_a_first_estimate_has_errors_and_the_last_has_every_talon(outlooks):
    first, last = outlooks[0], outlooks[-1]
    for early, late in zip(first.contracts, last.contracts, strict=True):
        assert early.score.error > 0
        assert (len(early.talons), len({after.talon for after in late.talons})) == (0, TALONS)
    assert last.share_done == 1


def test_a_bid_is_worth_its_contract_and_any_higher_bid(outlooks):
    last = outlooks[-1]
    scores = [bid.score.value for bid in last.bids if bid.contract != MISERE]
    assert scores == sorted(scores, reverse=True)
    assert all(
        b.score.value >= c.score.value for b, c in zip(last.bids, last.contracts, strict=True)
    )
    # Six clubs is hopeless as a contract, but as a bid it leaves seven spades.
    assert last.contracts[1].score.value < 0 < last.bids[1].score.value
    assert {contract.strain for contract, _ in last.bids[1].named()[:2]} == {Strain.SPADES}


def test_an_ace_is_more_welcome_than_a_seven(outlooks):
    by_card = dict(outlooks[-1].best.by_card())
    assert len(by_card) == 22
    assert by_card[Card.parse("DA")].value > by_card[Card.parse("D8")].value + 5


def test_a_contracts_score_agrees_with_deals_played_one_by_one(outlooks):
    chance, solver, contract, scores = random.Random(1), Solver(), Contract.parse("8S"), []
    for _ in range(300):
        talon = Talon(SPADES | Hand.of(chance.sample(list(PREFERANS.pack - SPADES), 2)), Lead.LEFT)
        # Any player would lay away the two lowest losers.
        side = [card for card in talon.hand if str(card.suit) in "DC" or card == Card.parse("H8")]
        layouts = talon.layouts(
            Hand.of(sorted(side, key=lambda card: card.rank)[:2]), Strain.SPADES
        )
        tricks = solver.tricks(layouts.with_share(layouts.sample(1, chance)[0]))
        scores.append(STAKES.scores(contract, tricks)[0])
    score = outlooks[-1].contracts[LADDER.index(contract)].score
    assert abs(score.value - fmean(scores)) < score.error + 2 * stdev(scores) / 300**0.5


def test_choosing_among_equal_discards_wins_nothing_by_luck(monkeypatch):
    """With results that are pure chance, the best of several samples would score far too well."""
    chance, results = random.Random(2), range(5, 9)

    def by_luck(memory_mb, unit, stop):
        return chance.choices(results, k=len(unit.deals)), 0

    monkeypatch.setattr(bids, "_solve_unit", by_luck)
    *_, last = bids.weigh_bids(SPADES, Lead.LEFT, STAKES, Runner(1), effort=0.2)
    misses = [
        (worth.score.value - fmean(STAKES.scores(worth.contract, t)[0] for t in results))
        / worth.score.error
        for worth in last.contracts
    ]
    assert sum(abs(miss) > 1 for miss in misses) <= 4
    assert abs(fmean(misses)) < 0.4


def test_a_shortlist_learns_of_one_talons_discard_from_the_others():
    hand, rest = Hand.parse("AKQ7.KJ8.KJ8."), list(PREFERANS.pack - Hand.parse("AKQ7.KJ8.KJ8."))
    clubs = [card for card in rest if str(card.suit) == "C"]
    twelves = np.array([(hand | Hand.of([a, b])).bits for a in clubs for b in clubs if a < b])
    shortlist = Shortlist(twelves, Strain.SPADES, 0)
    keeps = (shortlist.discards >> Card.parse("H8") & 1) == 0
    before = shortlist.tricks
    # All talons but the first are solved, and keeping the card proves worth a further trick.
    numbers = np.arange(PLACES, before.size)
    for layout in range(5):
        tricks = (before + keeps).ravel()[numbers].round().astype(int)
        shortlist.learn(numbers, layout * len(twelves) + numbers // PLACES, tricks)
    gain = (shortlist.tricks - before)[0]
    assert gain[keeps[0]].mean() > gain[~keeps[0]].mean() + 0.3


@pytest.mark.parametrize(
    ("twelve", "bid", "discard", "contract"),
    [
        ("AKQJT9.AKQJ.7.7", None, "..7.7", 10),
        ("987.987.A87.A87", None, "..A.A", 0),
        ("AKQJT9.AKQJ.7.7", MISERE, None, 0),
        ("AKQ98.A87.87.87", Contract.parse("8H"), None, 9),
    ],
)
def test_a_quick_choice_keeps_to_the_bid(twelve, bid, discard, contract):
    laid_away, named = choose_discard(Talon(Hand.parse(twelve), Lead.LEFT, bid), STAKES)
    assert named in Talon(Hand.parse(twelve), bid=bid).contracts()
    assert discard in (None, str(laid_away))
    assert named.level == contract
