"""A randomised search for choices that do not overlap, which all the constructions use."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

Option = TypeVar("Option")

_PATIENCE = 1000


def disjoint_choice(needs: Sequence[Mapping[int, Option]], rng: Random) -> list[Option] | None:
    """One option for each need, such that their keys, read as bit sets, have no bit in common.

    None means only that this attempt failed: starting afresh beats backing out of a bad start.
    """
    taken: dict[int, int] = {}
    patience = _PATIENCE

    def extend(left: dict[int, list[int]]) -> bool:
        nonlocal patience
        if not left:
            return True
        need = min(left, key=lambda need: len(left[need]))
        for bits in left.pop(need):
            patience -= 1
            if patience < 0:
                break
            taken[need] = bits
            if extend({n: [b for b in options if not b & bits] for n, options in left.items()}):
                return True
        return False

    shuffled = {need: rng.sample(list(options), len(options)) for need, options in enumerate(needs)}
    if not extend(shuffled):
        return None
    return [options[taken[need]] for need, options in enumerate(needs)]


def bit_set(*members: int) -> int:
    return sum(1 << member for member in members)
