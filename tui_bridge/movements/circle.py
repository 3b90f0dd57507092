"""The group that carries a Howell's moving pairs from round to round, and how to seat it fairly."""

from functools import cache
from itertools import product
from math import exp, isqrt
from random import Random

from tui_bridge.movements.cover import bit_set

# 27 has no cyclic difference set, but the field of 27 elements has one.
_FIELD_ORDER = 27
_SEARCH_TURNS = 6000


@cache
def addition_table(order: int, *, balanced: bool = False) -> list[list[int]]:
    """Addition modulo `order`, unless another group allows a perfect balance."""
    if balanced and order == _FIELD_ORDER:
        digits = list(product(range(3), repeat=3))
        return [[_from_digits(*map(sum, zip(a, b, strict=True))) for b in digits] for a in digits]
    return [[(a + b) % order for b in range(order)] for a in range(order)]


def fair_half(order: int, rng: Random) -> frozenset[int]:
    """The moving pairs that hold the stationary pair's cards on the first set of a full Howell.

    Every two pairs hold the same cards equally often if each difference occurs equally often in
    this half. Paley's squares and the twin-prime sets achieve that; otherwise a search comes near.
    """
    if order == _FIELD_ORDER:
        return frozenset(_square_in_field(*x) for x in product(range(3), repeat=3) if any(x))
    if _is_prime(order):
        return _squares(order)
    low = isqrt(order + 1) - 1
    if low * (low + 2) == order and _is_prime(low) and _is_prime(low + 2):
        return _twin_prime_set(low, low + 2)
    return _searched_half(order, rng)


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def _squares(prime: int) -> frozenset[int]:
    return frozenset(x * x % prime for x in range(1, prime))


def _twin_prime_set(low: int, high: int) -> frozenset[int]:
    return frozenset(
        x
        for x in range(low * high)
        if x % high == 0 or (x % low and (x % low in _squares(low)) == (x % high in _squares(high)))
    )


def _from_digits(nines: int, threes: int, ones: int) -> int:
    return nines % 3 * 9 + threes % 3 * 3 + ones % 3


def _square_in_field(a: int, b: int, c: int) -> int:
    """The square of ax² + bx + c, with coefficients modulo 3 and x³ = x + 1."""
    return _from_digits(a * a + b * b + 2 * a * c, a * a + 2 * a * b + 2 * b * c, 2 * a * b + c * c)


def _searched_half(order: int, rng: Random) -> frozenset[int]:
    def unevenness(half: int) -> int:
        twice = half | half << order
        return sum((half & twice >> gap).bit_count() ** 2 for gap in range(1, order // 2 + 1))

    pairs, size = rng.sample(range(order), order), order // 2
    half = best = bit_set(*pairs[:size])
    cost = best_cost = unevenness(half)
    for _ in range(_SEARCH_TURNS):
        inside, outside = rng.randrange(size), rng.randrange(size, order)
        trial = half ^ bit_set(pairs[inside], pairs[outside])
        trial_cost = unevenness(trial)
        if trial_cost <= cost or rng.random() < exp((cost - trial_cost) * 20 / order):
            half, cost = trial, trial_cost
            pairs[inside], pairs[outside] = pairs[outside], pairs[inside]
            best_cost, best = min((best_cost, best), (cost, half))
    return frozenset(pair for pair in range(order) if best >> pair & 1)
