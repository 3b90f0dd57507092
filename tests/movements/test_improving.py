from itertools import compress, product

import pytest
from pytest import approx

from tests.movements.samples import laid_out, last, scrambled, slow_qf, slow_qf1_average
from tui_bridge.movements.balance import balance_of
from tui_bridge.movements.fixed import Fixed
from tui_bridge.movements.improve import Effort, improve_movement
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop, Stopped

ANNEALING = Effort(runs=3, exhaustive_steps=0)


def best_of_every_choice(movement, groups):
    choices = [
        movement.switched([place for group in compress(groups, bits) for place in group])
        for bits in product((0, 1), repeat=len(groups))
    ]
    rated = [(slow_qf(choice), choice) for choice in choices]
    top = max(qf for qf, _ in rated)
    return float(top), float(max(slow_qf1_average(choice) for qf, choice in rated if qf == top))


@pytest.mark.parametrize(
    ("size", "fixed"),
    [
        ((6, 3), Fixed()),
        ((5, 5), Fixed()),
        ((8, 2), Fixed()),
        ((7, 6), Fixed(pairs=frozenset({1}), rounds=frozenset({2, 5}))),
        ((8, 8), Fixed(tables=frozenset({1, 3}), rounds=frozenset({1, 2, 3}))),
    ],
)
def test_both_searches_match_a_plain_trial_of_every_choice(size, fixed):
    movement = scrambled(*size)
    free = [place for place in movement.played if not fixed.holds(movement, place)]
    expected = best_of_every_choice(movement, [[place] for place in free])
    exhaustive = last(improve_movement(movement, fixed))
    annealed = last(improve_movement(movement, fixed, effort=ANNEALING))
    assert exhaustive.is_optimal and not annealed.is_optimal
    for found in (exhaustive, annealed):
        assert found.balance.merit[:2] == approx(expected)
        assert found.switches <= set(free)
        assert found.movement == movement.switched(found.switches)


def test_whole_rounds_match_a_plain_trial():
    movement = laid_out(12, 6)
    rounds = [[place for place in movement.played if place.round == n] for n in range(1, 7)]
    found = last(improve_movement(movement, whole_rounds=True))
    assert found.balance.merit[:2] == approx(best_of_every_choice(movement, rounds))
    assert all(len(found.switches.intersection(places)) in (0, 6) for places in rounds)


@pytest.mark.parametrize("size", [(12, 11), (15, 9), (22, 11)])
def test_qf_never_falls(size):
    movement = laid_out(*size)
    steps = list(improve_movement(movement, effort=ANNEALING))
    merits = [balance_of(movement).merit, *(step.balance.merit for step in steps)]
    assert merits == sorted(merits)
    assert steps[-1].progress == 1


def test_a_movement_that_cannot_be_bettered_is_left_alone():
    assert not last(improve_movement(laid_out(4, 3))).switches
    everything = Fixed(tables=frozenset({1, 2, 3}))
    assert not last(improve_movement(scrambled(6, 5), everything)).switches


def test_a_seed_gives_one_result_on_any_number_of_threads():
    movement = scrambled(16, 10)
    one, two, other = (
        last(improve_movement(movement, effort=ANNEALING, seed=seed, threads=threads))
        for seed, threads in [(5, 1), (5, 2), (6, 1)]
    )
    assert one == two != other


def test_a_stop_ends_the_search():
    stop = Stop()
    search = improve_movement(scrambled(30, 20), effort=Effort(10**6, 0), stop=stop)
    next(search), next(search)
    stop.set()
    with pytest.raises(Stopped):
        list(search)


def test_fixing_what_is_not_there_is_refused():
    with pytest.raises(IllegalError):
        last(improve_movement(laid_out(6, 3), Fixed(pairs=frozenset({7}))))
