"""All the deals whose shapes and holdings are allowed, arranged for the kernels."""

from collections.abc import Mapping
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing.conditions import HOLDERS, Holder
from tui_bridge.dealing.errors import ImpossibleError
from tui_bridge.dealing.sampling.counting import census_of
from tui_bridge.dealing.sampling.holdings import (
    BASE,
    LENGTH,
    MEASURED,
    RANKS,
    SHAPE_LENGTHS,
    SHAPE_WEIGHTS,
    Mask,
    shapes_of,
    whole_suit,
)
from tui_bridge.dealing.sampling.logic import MEASURE_AXES, MEASURE_OF
from tui_bridge.dealing.sampling.region import Region
from tui_bridge.dealing.sampling.splits import Splits, splits_of
from tui_bridge.game import BRIDGE, PREFERANS, SEATS, SUITS, Game, Seat
from tui_bridge.support.compiled.kernel_cache import Kernels

Regions = Mapping[Holder, Region]
Group = tuple[Seat, ...]

COLUMNS = BASE**3
_MOST_SUMS = 300_000
_PARTNERSHIPS = [holder for holder in HOLDERS if holder.is_partnership]


def hand_sizes(game: Game, absent: Seat | None) -> list[int]:
    """The cards that each seat gets. The talon is dealt to the absent seat."""
    talon = len(game.pack) - game.players * game.hand_size
    return [talon if seat is absent else game.hand_size for seat in SEATS]


class Frame:
    """It keeps to the regions' shapes and holdings exactly, and lists their limits on strength.

    Making one raises `ImpossibleError` if a suit cannot be shared out or the shapes do not fit.
    """

    def __init__(self, kernels: Kernels, regions: Regions, absent: Seat | None) -> None:
        self.kernels, self.regions = kernels, regions
        self._game = PREFERANS if absent else BRIDGE
        self._sizes = hand_sizes(self._game, absent)
        self._groups = _grouped(regions)
        self._by_seats = {holder.seats: region for holder, region in regions.items()}
        limits = {
            (holder, axis): limit
            for holder, region in regions.items()
            for axis in MEASURE_AXES
            if (limit := region.limits(axis))
        }
        self._limited = list(limits)
        self.lows = np.array([low for low, _ in limits.values()], np.int64)
        self.highs = np.array([high for _, high in limits.values()], np.int64)
        self.tables = self._tables()
        self._lay_out(self._suits())
        group_of = {seat: n for n, group in enumerate(self._groups) for seat in group}
        self.seating = np.array([(group_of[seat], self._sizes[seat]) for seat in SEATS], np.int64)

    @property
    def table_count(self) -> int:
        _, leaves, _, starts = self.tables
        return int(np.diff(starts)[leaves].sum())

    @property
    def all_deals(self) -> int:
        """The ways to share the pack among the groups, with no conditions."""
        sizes = (sum(self._sizes[seat] for seat in group) for group in self._groups)
        return factorial(len(self._game.pack)) // prod(map(factorial, sizes))

    def amounts_can_add_up(self) -> bool:
        """False if no four splits, of whatever lengths, come within the limits. True if unsure.

        The tilts see only averages; this sees that, say, five hands each need a jack.
        """
        starts, amounts, *_ = self.splits
        suits = [np.unique(amounts[start:end], axis=0) for start, end in starts[:, [0, -1]]]
        sums = np.zeros((1, len(self.lows)), np.int8)
        while suits:
            options = suits.pop()
            if len(sums) * len(options) > _MOST_SUMS:
                return True
            sums = (sums[:, np.newaxis] + options).reshape(-1, len(self.lows))
            lows = self.lows - sum(later.max(axis=0) for later in suits)
            highs = self.highs - sum(later.min(axis=0) for later in suits)
            sums = np.unique(sums[((sums >= lows) & (sums <= highs)).all(axis=1)], axis=0)
        return bool(len(sums))

    def _shapes(self, seats: Group) -> Mask:
        if region := self._by_seats.get(seats):
            return census_of(region).shapes
        return shapes_of(sum(self._sizes[seat] for seat in seats), self._game)

    def _tables(self) -> tuple[NDArray[Any], ...]:
        """The first side's pairs with the shape that each leaves, and the second's by shape."""
        whole = whole_suit(self._game).bit_count() * int(SHAPE_WEIGHTS.sum())
        first, second = self._groups[:2], self._groups[2:]
        seconds, second_counts = self._pairs(second, self._shapes(second[0] + second[1]), 1, 0)
        completed = np.zeros(len(second_counts), np.bool_)
        completed[whole - np.flatnonzero(second_counts)] = True
        completed &= self._shapes(first[0] + first[1])
        firsts, first_counts = self._pairs(first, completed, BASE * BASE, BASE)
        if not len(firsts):
            raise ImpossibleError("dealing.cause.shapes")
        leaves = np.repeat(whole - np.arange(len(first_counts)), first_counts).astype(np.uint32)
        return firsts, leaves, seconds, _starts(second_counts)

    def _pairs(
        self, side: list[Group], allowed: Mask, *units: int
    ) -> tuple[NDArray[np.uint16], NDArray[np.uint32]]:
        one, other = (_flattest_first(self._shapes(group)) for group in side)
        counts = np.zeros(len(allowed), np.uint32)
        self.kernels.count_pairs(one, other, allowed, counts)
        pairs = np.empty((int(counts.sum()), len(SUITS)), np.uint16)
        self.kernels.list_pairs(one, other, allowed, _starts(counts), *units, pairs)
        return pairs, counts

    def _suits(self) -> list[Splits]:
        measured = [MEASURED[MEASURE_OF[axis]] for axis in {axis for _, axis in self._limited}]
        known: dict[bytes, Splits] = {}
        suits = []
        for suit in SUITS:
            allowed = [self._holdings(group, suit) for group in self._groups]
            key = b"".join(mask.tobytes() for mask in allowed)
            if key not in known:
                known[key] = splits_of(whole_suit(self._game), allowed, measured)
            if not len(known[key].ways):
                raise ImpossibleError("dealing.cause.suit", suit=suit)
            suits.append(known[key])
        return suits

    def _holdings(self, group: Group, suit: int) -> Mask:
        allowed = np.isin(LENGTH, SHAPE_LENGTHS[suit, self._shapes(group)])
        region = self._by_seats.get(group)
        return allowed & region.box[suit] if region else allowed

    def _lay_out(self, suits: list[Splits]) -> None:
        """Put the four suits' splits end to end, each with what it adds to the limited amounts."""
        holdings = np.concatenate([splits.holdings for splits in suits])
        amounts = np.zeros((len(holdings), len(self._limited)), np.int8)
        for n, (holder, axis) in enumerate(self._limited):
            for place, group in enumerate(self._groups):
                if group and group[0] in holder.seats:
                    amounts[:, n] += MEASURED[MEASURE_OF[axis]].astype(np.int8)[holdings[:, place]]
        offsets = np.cumsum([0, *(len(splits.ways) for splits in suits[:-1])])
        starts = [np.searchsorted(splits.columns, np.arange(COLUMNS + 1)) for splits in suits]
        alike = np.array([splits.kinds + [0] * (RANKS - len(splits.kinds)) for splits in suits])
        self.splits = (np.array(starts) + offsets[:, np.newaxis], amounts, holdings, alike)
        self.ways = np.concatenate([splits.ways for splits in suits])


def _grouped(regions: Regions) -> list[Group]:
    """Four groups: seats stay together, as one long hand, while no condition parts them."""
    apart = [seat for seat in SEATS if Holder(seat) in regions]
    if any(partnership in regions for partnership in _PARTNERSHIPS):
        groups: list[Group] = []
        for one, other in (partnership.seats for partnership in _PARTNERSHIPS):
            groups += [(one,), (other,)] if {one, other} & set(apart) else [(one, other), ()]
        return groups
    rest = tuple(seat for seat in SEATS if seat not in apart)
    return [*((seat,) for seat in apart), rest, (), (), ()][:4]


def _flattest_first(shapes: Mask) -> NDArray[np.int8]:
    """The lengths of some shapes, in an order that lets a search by weight end early."""
    lengths = SHAPE_LENGTHS[:, shapes].T
    unevenness = np.square(lengths, dtype=np.int64).sum(axis=1)
    return np.ascontiguousarray(lengths[np.argsort(unevenness, kind="stable")])


def _starts(counts: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return np.append(0, np.cumsum(counts, dtype=np.int64)).astype(np.uint32)
