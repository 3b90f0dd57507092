from itertools import permutations
from statistics import pstdev

import pytest
from pytest import approx

from tests.movements import samples
from tests.movements.samples import parse_movement
from tui_bridge.movements import strength
from tui_bridge.movements.balance import balance_of
from tui_bridge.movements.rating import rate_movement
from tui_bridge.support.stop import Stop, Stopped


@pytest.mark.parametrize("size", [(4, 3), (5, 4), (7, 8), (10, 3), (12, 6), (13, 9)])
def test_balance_follows_the_definitions(size):
    movement = samples.scrambled(*size)
    balance, entries = balance_of(movement), samples.slow_entries(movement)
    assert {(a, b): balance.scores[a - 1][b - 1] for a, b in entries} == entries
    assert balance.sd == approx(pstdev(entries.values()))
    assert balance.qf == approx(samples.slow_qf(movement))
    assert balance.qf1_average == approx(samples.slow_qf1_average(movement))
    for pair in movement.pairs:
        assert balance.qf_without[pair] == approx(samples.slow_qf(movement, pair))
        assert balance_of(movement.without(pair)).qf == balance.qf_without[pair]


def test_a_plain_mitchell_compares_only_pairs_of_one_direction():
    balance = balance_of(parse_movement(samples.MITCHELL))
    assert balance.scores[0] == (0, 3, 3, 0, 0, 0)
    assert balance.meetings[0] == (0, 0, 0, 1, 1, 1)
    assert balance.qf == approx(100 * 24 / 54)


@pytest.mark.parametrize("size", [(5, 4), (6, 3)])
def test_bussemaker_follows_the_definition(size):
    movement, count = samples.scrambled(*size), size[0]
    orders = list(permutations(range(count)))
    places = [[0] * count for _ in range(count)]
    for ranks in orders:
        shares = samples.slow_shares(movement, {p: -r for p, r in enumerate(ranks, 1)})
        standing = sorted(shares.values(), reverse=True)
        for pair, rank in enumerate(ranks, 1):
            tied = [place for place, share in enumerate(standing) if share == shares[pair]]
            for place in tied:
                places[rank][place] += 100 / len(tied) / len(orders)
    test = strength.bussemaker(movement)
    assert test.error is None
    assert [list(row) for row in test.places] == [approx(row, abs=1e-6) for row in places]
    assert test.qd == approx(sum(places[k][k] for k in range(count)) / count)


def test_a_sampled_qd_is_seeded_and_near_the_exact_one(monkeypatch):
    movement = samples.scrambled(8, 7)
    exact = strength.bussemaker(movement).qd
    monkeypatch.setattr(strength, "MOST_PAIRS_IN_EVERY_ORDER", 7)
    sampled = strength.bussemaker(movement, seed=1)
    assert abs(sampled.qd - exact) < 2 * sampled.error < 1
    assert sampled == strength.bussemaker(movement, seed=1) != strength.bussemaker(movement, seed=2)


def test_two_strong_pairs_follow_the_definition():
    movement = samples.scrambled(7, 6)
    for couple, scores in strength.strong_pairs(movement).percentages.items():
        shares = samples.slow_shares(movement, {p: p in couple for p in movement.pairs})
        assert scores == approx({p: 100 * share for p, share in shares.items() if p not in couple})


def test_eight_pairs_average_the_ideal_against_two_strong_ones():
    assert strength.strong_pairs(samples.laid_out(8, 7)).mean == approx(38.1, abs=0.01)


def test_a_single_table_can_be_rated():
    rating = rate_movement(parse_movement("1-2 A"))
    assert (rating.balance.qf, rating.bussemaker.qd, rating.strong_pairs) == (100, 50, None)


def test_rating_stops():
    stop = Stop()
    stop.set()
    with pytest.raises(Stopped):
        rate_movement(samples.laid_out(12, 11), stop=stop)
