"""Drawing layouts in proportion to their fit, by exchanging cards between the hidden hands."""

from typing import Any

import numpy as np

from tui_bridge.play.kernels.fit import fit_of
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import count

_SETTLING, _COOLING, _BETWEEN = 400, 200, 40
"""Exchanges before a chain's first layout; those of them made more freely; and between layouts."""


@inlined
def one_of(cards: int) -> int:
    for _ in range(int(np.random.random() * count(cards))):
        cards &= cards - 1
    return cards & -cards


@step
def run_chain(hands: Any, seats: Any, free: int, profiles: Any, patterns: Any, drawn: Any) -> None:
    """Fill `drawn`, starting from `hands`. Only `free` cards move, and only among `seats`."""
    fits = np.zeros(4, np.float32)
    for seat in seats:
        fits[seat] = fit_of(hands[seat], profiles, seat, patterns)
    for time in range(1, _SETTLING + _BETWEEN * len(drawn) + 1):
        first, second = seats[time % len(seats)], seats[(time + 1) % len(seats)]
        pair = one_of(hands[first] & free) | one_of(hands[second] & free)
        first_fit = fit_of(hands[first] ^ pair, profiles, first, patterns)
        second_fit = fit_of(hands[second] ^ pair, profiles, second, patterns)
        gain = first_fit + second_fit - fits[first] - fits[second]
        # Metropolis's rule. A chain that starts freely finds each meaning of a two-way bid.
        if gain >= 0 or np.random.random() < np.exp(gain * min(1.0, time / _COOLING)):
            hands[first] ^= pair
            hands[second] ^= pair
            fits[first], fits[second] = first_fit, second_fit
        if time > _SETTLING and (time - _SETTLING) % _BETWEEN == 0:
            for seat in range(4):
                drawn[(time - _SETTLING) // _BETWEEN - 1, seat] = hands[seat]
