"""The parts of an all-layouts run, and the work units that solve them."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.layouts.spreads import spreads_of
from tui_bridge.dealing import Conditions
from tui_bridge.dealing.matching import conditions_allow_all
from tui_bridge.game import SUITS, Hand, Seat
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.solver.spread import Spread
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop


@dataclass(frozen=True)
class Part:
    """The layouts of a spread that meet the conditions."""

    spread: Spread
    size: int
    packed_mask: bytes = b""
    """A bit for each layout of the spread; empty when all are wanted."""

    @staticmethod
    def whole(spread: Spread) -> "Part":
        return Part(spread, prod(spread.shape))

    @cached_property
    def name(self) -> str:
        """What a checkpoint knows it by."""
        return f"{self.spread.position.hands[self.spread.first]} {self.spread.hidden}"

    def wanted(self) -> NDArray[np.bool_] | None:
        if not self.packed_mask:
            return None
        shape = self.spread.shape
        bits = np.unpackbits(np.frombuffer(self.packed_mask, np.uint8), count=prod(shape))
        return bits.astype(np.bool_).reshape(shape)

    def first_hand(self, number: int) -> Hand:
        """The cards that the first seat still holds in the wanted layout of that number."""
        spread, wanted = self.spread, self.wanted()
        place = number if wanted is None else int(np.flatnonzero(wanted)[number])
        hand = spread.position.hands[spread.first] - spread.hidden
        for suit, index in zip(SUITS, np.unravel_index(place, spread.shape), strict=True):
            hand |= spread.holdings(suit)[index]
        return hand

    def dealt_holdings(self) -> tuple[list[list[Hand]], list[list[Hand]]]:
        """For each of the two seats, by suit and index: the holding with its known cards."""
        spread, firsts, seconds = self.spread, [], []
        first, second = spread.position.deal[spread.first], spread.position.deal[spread.second]
        for suit in SUITS:
            known, both = (first - spread.hidden).suit(suit), (first | second).suit(suit)
            firsts.append([known | holding for holding in spread.holdings(suit)])
            seconds.append([both - holding for holding in firsts[-1]])
        return firsts, seconds

    def narrowed(self, conditions: Conditions) -> "Part":
        """Only the layouts in which the hands, as dealt, meet the conditions."""
        spread, deal = self.spread, self.spread.position.deal
        hands: dict[Seat, Any] = {seat: deal[seat].bits for seat in deal.seats}
        for seat, suits in zip((spread.first, spread.second), self.dealt_holdings(), strict=True):
            hands[seat] = sum(np.ix_(*([holding.bits for holding in suit] for suit in suits)))
        wanted = np.broadcast_to(conditions_allow_all(conditions, hands), spread.shape)
        if wanted.all():
            return self
        return Part(spread, int(wanted.sum()), np.packbits(wanted).tobytes())


def parts_of(layouts: Layouts, conditions: Conditions | None, stop: Stop) -> list[Part]:
    """From the largest, so that no thread is left alone with a long one at the end."""
    parts = []
    for spread in spreads_of(layouts):
        stop.check()
        whole = Part.whole(spread)
        part = whole.narrowed(conditions) if conditions else whole
        if part.size:
            parts.append(part)
    if not parts:
        raise IllegalError("layouts.none_fit")
    return sorted(parts, key=lambda part: -part.size)


@dataclass(frozen=True)
class Solved:
    """The result of each layout of a part, compressed so that ten million take little room."""

    name: str
    packed: bytes

    def tricks(self) -> NDArray[np.int8]:
        """In the spread's order; -1 where a layout is not wanted."""
        return np.frombuffer(zlib.decompress(self.packed), np.int8)

    @cached_property
    def counts(self) -> list[int]:
        """By tricks, up to the most that occur."""
        tricks = self.tricks()
        return [int(np.count_nonzero(tricks == taken)) for taken in range(int(tricks.max()) + 1)]


def solve_part(memory_mb: float, part: Part, stop: Stop) -> Solved:
    with borrowed_solver(memory_mb) as solver:
        tricks = solver.spread_tricks(part.spread, stop, part.wanted())
    return Solved(part.name, zlib.compress(tricks.tobytes()))


def solve_shares(memory_mb: float, unit: tuple[Layouts, Sequence[Hand]], stop: Stop) -> list[int]:
    """The results of a few layouts."""
    layouts, shares = unit
    results: list[int] = []
    with borrowed_solver(memory_mb) as solver:
        for share in shares:
            position, guess = layouts.with_share(share), results[-1] if results else None
            if position.objective.avoids_tricks:
                # As a spread of one, it leaves proofs for the shapes.
                alone = Spread(position, layouts.first, layouts.second, Hand())
                results.append(solver.spread_tricks(alone, stop, guess=guess).item())
            else:
                results.append(solver.tricks(position, stop, guess))
    return results
