"""Drawing layouts in proportion to their fit, by exchanging cards between the hidden hands."""

from typing import Any

import numpy as np

from tui_bridge.play.kernels.fit import fit_of
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import count

_SETTLING, _COOLING, _BETWEEN = 400, 200, 40
"""Exchanges before a chain's first layout; those of them made more freely; and between layouts."""


@inlined
def one_of(cards: int, fraction: float) -> int:
    for _ in range(int(fraction * count(cards))):
        cards &= cards - 1
    return cards & -cards


@inlined
def exchanges(layouts: int) -> int:
    return _SETTLING + _BETWEEN * layouts


@step
def run_chain(
    hands: Any, seats: Any, free: int, profiles: Any, patterns: Any, luck: Any, drawn: Any
) -> int:
    """Fill `drawn`, starting from `hands`. Only `free` cards move, and only among `seats`.

    Returns how many of the random fractions in `luck` it used.
    """
    fits, used = np.zeros(4, np.float32), 0
    for seat in seats:
        fits[seat] = fit_of(hands[seat], profiles, seat, patterns)
    for time in range(1, exchanges(len(drawn)) + 1):
        first, second = seats[time % len(seats)], seats[(time + 1) % len(seats)]
        pair = one_of(hands[first] & free, luck[used]) | one_of(
            hands[second] & free, luck[used + 1]
        )
        first_fit = fit_of(hands[first] ^ pair, profiles, first, patterns)
        second_fit = fit_of(hands[second] ^ pair, profiles, second, patterns)
        gain = first_fit + second_fit - fits[first] - fits[second]
        # Metropolis's rule. A chain that starts freely finds each meaning of a two-way bid.
        if gain >= 0 or luck[used + 2] < np.exp(gain * min(1.0, time / _COOLING)):
            hands[first] ^= pair
            hands[second] ^= pair
            fits[first], fits[second] = first_fit, second_fit
        used += 2 if gain >= 0 else 3
        if time > _SETTLING and (time - _SETTLING) % _BETWEEN == 0:
            for seat in range(4):
                drawn[(time - _SETTLING) // _BETWEEN - 1, seat] = hands[seat]
    return used
