"""Chi-square tests of the sampler against counts that are worked out here by other means."""

import random
from collections import Counter
from itertools import combinations, product
from math import comb, factorial, prod

import numpy as np
import pytest

from tests.dealing import plain
from tui_bridge.dealing import Conditions
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.dealing.odds import odds_of
from tui_bridge.dealing.sampling import proposal
from tui_bridge.dealing.sampling.sampler import Sampler
from tui_bridge.game import BRIDGE, SEATS, Hand

POINTS = (4, 3, 2, 1)


def dealt(line, count, seed=1):
    return np.concatenate(list(Sampler(Conditions.from_line(line)).arrays(count, seed, threads=1)))


def held(bits, cards):
    return np.bitwise_count(bits & Hand.parse(cards).bits).astype(int)


def points(bits):
    return sum(
        worth * held(bits, ".".join(rank * 4)) for rank, worth in zip("AKQJ", POINTS, strict=True)
    )


def length(bits, suit):
    return np.bitwise_count(bits >> 16 * suit & 0xFFFF).astype(int)


def tally(*columns):
    return Counter(zip(*(column.tolist() for column in columns), strict=True))


def ways(*shares):
    return factorial(sum(shares)) // prod(map(factorial, shares)) if min(shares) >= 0 else 0


def honour_sets(spades=range(5)):
    """For one hand: its points, its honours, and the ways to choose them, from three suits."""
    for counts in product(spades, repeat=4):
        yield np.dot(counts, POINTS), sum(counts), prod(comb(spades[-1], n) for n in counts)


def one_seat_weights():
    """North with 20+ points and five or more spades, by points and spades."""
    weights = Counter()
    for top, (rest, honours, choices) in product(product((0, 1), repeat=4), honour_sets(range(4))):
        hcp = int(np.dot(top, POINTS) + rest)
        for spades in range(5, 14 - honours) if hcp >= 20 else ():
            spots = comb(9, spades - sum(top)) * comb(27, 13 - spades - honours)
            weights[hcp, spades] += choices * spots
    return weights


def two_seat_weights(least):
    """North and South with so many points each or more, by their points."""
    honours = Counter({(0, 0, 0, 0): 1})
    for worth in POINTS:
        before, honours = honours, Counter()
        for (north, south, cards, more), count in before.items():
            for a, b in product(range(5), repeat=2):
                key = north + a * worth, south + b * worth, cards + a, more + b
                honours[key] += count * ways(a, b, 4 - a - b)
    weights = Counter()
    for (north, south, cards, more), count in honours.items():
        if min(north, south) >= least and count:
            weights[north, south] += count * ways(13 - cards, 13 - more, 10 + cards + more)
    return weights


def competing_weights():
    """North with two of ♠AKQ and East with two of ♠AKQJT, by their shares of those five."""
    weights = Counter()
    for places in product("NE-", repeat=5):
        north, east = places.count("N"), places.count("E")
        if places[:3].count("N") >= 2 and east >= 2:
            weights[north, east] += ways(13 - north, 13 - east, 21 + north + east)
    return weights


def one_seat_tally(deals):
    return tally(points(deals[:, 0]), length(deals[:, 0], 0))


def competing_tally(deals):
    return tally(held(deals[:, 0], "AKQJT..."), held(deals[:, 1], "AKQJT..."))


def test_one_seat():
    assert plain.fits(one_seat_tally(dealt("N: 20+ 5+ spades", 30_000)), one_seat_weights())


def test_two_seats_that_compete_for_points():
    deals, weights = dealt("N: 16+; S: 16+", 30_000), two_seat_weights(16)
    assert plain.fits(tally(points(deals[:, 0]), points(deals[:, 2])), weights)
    odds = odds_of(Conditions.from_line("N: 16+; S: 16+"))
    assert not odds.exact
    assert abs(odds.probability - sum(weights.values()) / ways(13, 13, 26)) < 2 * odds.error
    assert odds.error < 0.011 * odds.probability


def test_two_seats_that_compete_for_the_same_honours():
    assert plain.fits(competing_tally(dealt("N: GG...; E: HH...", 8000)), competing_weights())
    odds = odds_of(Conditions.from_line("N: GG...; E: HH..."))
    assert odds.exact
    assert odds.probability == pytest.approx(sum(competing_weights().values()) / ways(13, 13, 26))


def test_a_recipe_gives_each_holding_its_share():
    weights = {
        (Hand.parse("".join(ranks) + "...").bits,): comb(39, 13 - size)
        for size in range(5)
        for ranks in combinations("AKQJT98765432", size)
        if plain.meets_expression(ranks, "A(0-1)H(1-2)S")
    }
    assert plain.fits(tally(dealt("W: A(0-1)H(1-2)S...", 20_000)[:, 3] & 0xFFFF), weights)


def test_branches_of_an_or_far_apart_keep_their_own_weights():
    weights = Counter()
    for hcp, honours, choices in honour_sets():
        if hcp >= 31 and honours <= 13:
            weights[int(hcp),] += choices * comb(36, 13 - honours)
    weights[0,] = sum(comb(13, n) * comb(39, 13 - n) for n in range(10, 14))
    # No hand has both 31 points and ten spades: ♠AKQJ with three aces come to 22.
    hcp = points(dealt("N: 31+ or 10+ spades", 8000)[:, 0])
    assert plain.fits(tally(np.where(hcp >= 31, hcp, 0)), weights)


def test_alternatives_are_chosen_evenly_among_those_that_can_be_met():
    north = dealt("N: {(4-4)X}.{(9-9)X}.{(8-8)X}.; S: 6+ diamonds", 2000)[:, 0]
    nine_hearts = length(north, 1) == 9
    assert (nine_hearts | (length(north, 0) == 4)).all()
    assert plain.fits(tally(nine_hearts), {(True,): 1, (False,): 1})


@pytest.mark.parametrize(
    "line",
    [
        "N: 11+ not balanced; E: 4+ spades 7-9 losers; S: 2+ controls; NS: 8+ any 20-26",
        "EW: 9+ major or 24+; W: H...",
        "absent: W; N: 3+ spades 14+; S: .G..",
    ],
)
def test_joint_conditions_agree_with_shuffling_and_rejecting(line):
    conditions, chance = Conditions.from_line(line), np.random.default_rng(1)
    cards = np.array([1 << card for card in conditions.game.pack])
    packs, size = chance.permuted(np.tile(cards, (120_000, 1)), axis=1), conditions.game.hand_size
    hands = [packs[:, n * size : (n + 1) * size].sum(axis=1) for n in range(4)]
    kept = conditions_allow_all(conditions, dict(zip(SEATS, hands, strict=True)))
    ours = dealt(line, 20_000).T
    for feature in (points, lambda bits: length(bits, 0), lambda bits: held(bits, "87.87.87.T7")):
        for seat in SEATS:
            theirs, mine = feature(hands[seat][kept]), feature(ours[seat])
            error = theirs.std() * np.hypot(len(theirs) ** -0.5, len(mine) ** -0.5)
            assert abs(theirs.mean() - mine.mean()) < 4 * error
    assert odds_of(conditions).probability == pytest.approx(kept.mean(), rel=0.07)


def test_every_card_goes_to_every_seat_alike():
    deals = dealt("", 10_000)
    assert (np.bitwise_or.reduce(deals, axis=1) == BRIDGE.pack.bits).all()
    assert (np.bitwise_count(deals) == 13).all()
    for card in BRIDGE.pack:
        assert plain.fits(tally((deals >> card & 1).argmax(axis=1)), {(n,): 1 for n in range(4)})


def test_drawing_one_seat_after_the_other_fails():
    chance, honours, deals = random.Random(1), list(Hand.parse("AKQJT...")), []

    def honours_for(free, pack, is_wanted):
        while True:
            mine = [free[n] for n in chance.sample(range(pack), 13) if n < len(free)]
            if is_wanted(mine):
                return mine

    for _ in range(1500):
        north = honours_for(
            honours, 52, lambda mine: len(mine) < 4 and len(set(mine) & set(honours[:3])) > 1
        )
        east = honours_for([c for c in honours if c not in north], 39, lambda mine: len(mine) > 1)
        deals.append([Hand.of(north).bits, Hand.of(east).bits])
    assert not plain.fits(competing_tally(np.array(deals)), competing_weights())


def test_a_sampler_that_leaves_a_tenth_of_its_tilt_uncancelled_fails(monkeypatch):
    honest = proposal.Proposal.__init__

    def biased(self, frame, tilts):
        honest(self, frame, tilts)
        self.tilts = 0.9 * tilts

    monkeypatch.setattr(proposal.Proposal, "__init__", biased)
    assert not plain.fits(one_seat_tally(dealt("N: 20+ 5+ spades", 30_000)), one_seat_weights())
    deals = dealt("N: 16+; S: 16+", 30_000)
    assert not plain.fits(tally(points(deals[:, 0]), points(deals[:, 2])), two_seat_weights(16))
