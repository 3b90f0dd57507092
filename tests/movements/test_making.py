from collections import Counter
from random import Random

import pytest
from pytest import approx

from tests.movements.samples import laid_out, last
from tui_bridge.movements.improve import QUICK
from tui_bridge.movements.make import make_movement
from tui_bridge.movements.offers import PAIR_COUNTS, Kind, kind_for, offers
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError


def made(pairs, rounds, **options):
    return last(make_movement(pairs, rounds, effort=QUICK, **options))


def assert_sound(movement, pairs, rounds):
    """Judged from the bare rows, without the package's own checks."""
    kind, everyone = kind_for(pairs, rounds), [0] * (pairs % 2) + list(range(1, pairs + 1))
    assert len(movement.rounds) == rounds
    plays, meetings, shared = Counter(), Counter(), 0
    for tables in movement.rounds:
        assert sorted(pair for table in tables for pair in table[:2]) == everyone
        meetings.update(frozenset(table[:2]) for table in tables)
        played = [table for table in tables if 0 not in table[:2]]
        plays.update((pair, name) for *couple, name in played for pair in couple)
        shared += len(played) - len({name for *_, name in played})
    assert max(plays.values()) == 1
    rematches = len(everyone) // 2 if kind is Kind.EXTRA_ROUND_HOWELL else 0
    assert meetings.total() - len(meetings) == rematches
    if kind is Kind.RELAY_MITCHELL:
        assert shared == (0 if pairs % 2 else rounds)
    elif pairs > 6:
        assert shared == 0
    if not kind.is_mitchell:
        assert len({name for _, name in plays}) == rounds


@pytest.mark.parametrize("pairs", PAIR_COUNTS)
def test_every_movement_on_offer_is_laid_out_legally(pairs):
    for rounds in offers(pairs):
        assert_sound(laid_out(pairs, rounds, seed=pairs), pairs, rounds)


def test_balancing_keeps_a_movement_legal():
    rng = Random(1)
    for pairs in rng.sample(PAIR_COUNTS, 3):
        rounds = rng.choice(list(offers(pairs)))
        assert_sound(made(pairs, rounds).movement, pairs, rounds)


@pytest.mark.parametrize("pairs", range(4, 37, 4))
def test_a_full_howell_with_an_even_number_of_tables_is_perfect(pairs):
    assert made(pairs, pairs - 1, switches="none").balance.qf == 100


def test_eight_pairs_with_an_extra_round():
    balance = made(8, 8).balance
    assert balance.qf == 87.5
    assert min(balance.qf_without.values()) >= 86.36


def test_seven_pairs_with_an_extra_round():
    assert made(7, 8).balance.qf == 95


def test_a_seven_table_mitchell_wants_its_last_round_switched():
    plain, switched = made(14, 7, switches="none"), made(14, 7, switches="rounds")
    assert switched.movement.rounds[:6] == plain.movement.rounds[:6]
    assert all(north_south > 7 for north_south, _, _ in switched.movement.rounds[6])
    assert switched.balance.qf == approx(92) and plain.balance.qf < 50


@pytest.mark.parametrize(
    ("pairs", "rounds", "offer"),
    [
        (8, 5, "4 rounds (Mitchell with a relay) or 6 rounds (Reduced Howell)"),
        (9, 30, "Nearest: 10 rounds (Howell with an extra round)"),
        (41, 9, "The nearest is 40"),
    ],
)
def test_the_nearest_is_offered_when_there_is_none(pairs, rounds, offer):
    with pytest.raises(BridgeError) as refusal:
        made(pairs, rounds)
    assert offer in Language().tell(refusal.value.message)


def test_whole_rounds_are_switched_unless_single_tables_are_fairer():
    usual = made(14, 7)
    assert usual.movement == made(14, 7, switches="rounds").movement
    assert usual.balance.qf == approx(made(14, 7, switches="tables").balance.qf)
    assert made(12, 6).balance.qf > made(12, 6, switches="rounds").balance.qf
