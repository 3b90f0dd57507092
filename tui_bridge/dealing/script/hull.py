"""What a script's condition demands of each seat and partnership, in the sampler's own terms.

The condition is worked out on intervals for every value of an axis, such as a seat's shape and
points, with all else as wide as it can be. A value for which it cannot be true is ruled out. So no
deal that meets the script is ever lost, however the script is written.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from tui_bridge.dealing.conditions import HOLDERS, Holder
from tui_bridge.dealing.errors import ImpossibleError
from tui_bridge.dealing.sampling.holdings import (
    BASE,
    HOLDINGS,
    LENGTH,
    MEASURED,
    SHAPE_LENGTHS,
    Mask,
    Numbers,
)
from tui_bridge.dealing.sampling.logic import AMOUNTS, CONTROLS, HCP, LOSERS, SHAPE, Fact
from tui_bridge.dealing.script import program as words
from tui_bridge.dealing.script.intervals import Interval, interval_of
from tui_bridge.dealing.script.kernels import codes
from tui_bridge.dealing.script.program import Node, Program, Scoring, Weights
from tui_bridge.dealing.script.tables import LENGTHS, SHAPES, shapes_in, table_of
from tui_bridge.game import SEATS, SUITS
from tui_bridge.support.stop import Stop

View = dict[int, Interval]
"""Closer intervals for some of the leaves, along an axis or two."""
Table = str | Weights | Scoring

_AXIS_OF: dict[Table, int] = {words.HCP: HCP, words.CONTROLS: CONTROLS, "losers": LOSERS}
_PASSES = 2
_MOST_NODES = 5000
_HONOURS = 0x1F00
_BEST_SCORE = 7600
_DOWN, _ACROSS = np.s_[:, np.newaxis], np.s_[np.newaxis, :]


class Hull:
    """Making one raises `ImpossibleError` if the condition can never be true."""

    def __init__(self, program: Program, stop: Stop) -> None:
        self._program, self._stop = program, stop
        self._order = program.below(program.condition)
        nodes = {n: program.nodes[n] for n in self._order}
        self._inner = {n: node for n, node in nodes.items() if node.operands}
        self._leaves = {n: node for n, node in nodes.items() if not node.operands}
        self._last_use = {operand: n for n, node in nodes.items() for operand in node.operands}
        self._boxes = [_box(cards) for cards in program.predealt]
        """For each seat, what is allowed on each axis. Shapes are those of `SHAPES`."""
        self._widest: View = {}
        is_small = len(nodes) <= _MOST_NODES
        for _ in range(_PASSES if is_small else 0):
            self._widen()
            for seat in SEATS:
                self._narrow(seat)
        self._widen()
        self.is_exact = bool(self._widest[program.condition].is_true)
        """Whether every deal in the hull meets the condition."""
        self.facts = {Holder(seat): list(self._seat_facts(seat)) for seat in SEATS}
        if is_small and not self.is_exact:
            sides = (holder for holder in HOLDERS if holder.is_partnership)
            self.facts |= {side: list(self._side_facts(*side.seats)) for side in sides}

    def _widen(self) -> None:
        """Find every node's interval over all that the boxes allow."""
        self._widest = {n: self._leaf(node) for n, node in self._leaves.items()}
        for n, node in self._inner.items():
            operands = [self._widest[operand] for operand in node.operands]
            self._widest[n] = interval_of(self._program, node, operands)
        _check(self._widest[self._program.condition].may_be_true)

    def _leaf(self, node: Node) -> Interval:
        if node.operation == codes.NUMBER:
            return Interval(node.a, node.a)
        if node.operation == codes.SOLVED:
            is_par = node.a >= codes.FIRST_PAR
            return Interval(-_BEST_SCORE, _BEST_SCORE) if is_par else Interval(0, 13)
        box = self._boxes[node.a]
        interval = self._by_shape(node).at(box[SHAPE]).overall()
        if node.operation == codes.SHAPE:
            return interval
        interval = interval.within(self._by_points(node).at(box[HCP]).overall())
        if (axis := self._axis(node)) is not None:
            amounts = AMOUNTS[axis][box[axis]]
            interval = interval.within(Interval(amounts[0], amounts[-1]))
        return interval.within(self._in_suits(node, _suits(node.c)))

    def _possible(self, view: View) -> Mask:
        """Where on a view's axes the condition may be true."""
        self._stop.check()
        view = {n: interval.within(self._widest[n]) for n, interval in view.items()}
        for n, node in self._inner.items():
            if any(operand in view for operand in node.operands):
                operands = [view.get(each) or self._widest[each] for each in node.operands]
                view[n] = interval_of(self._program, node, operands)
                for operand in node.operands:
                    if self._last_use[operand] == n:
                        view.pop(operand, None)
        root = self._program.condition
        return np.asarray((view.get(root) or self._widest[root]).may_be_true)

    def _narrow(self, seat: int) -> None:
        box, counts = self._boxes[seat], self._of_seat(seat, codes.COUNT)
        view = {n: self._by_shape(leaf).at(_DOWN) for n, leaf in self._of_seat(seat).items()}
        for n, leaf in counts.items():
            table = self._table(leaf)
            if table == words.HCP and leaf.c == codes.WHOLE_HAND:
                view[n] = self._by_points(leaf).at(_ACROSS)
            elif table != words.LENGTH:
                view[n] = view[n].within(self._by_points(leaf).at(_ACROSS))
        grid = self._possible(view) & box[SHAPE][_DOWN] & box[HCP]
        box[SHAPE], box[HCP] = _check(np.asarray(grid.any(axis=1))), np.asarray(grid.any(axis=0))
        for axis in (CONTROLS, LOSERS):
            if view := self._along(seat, axis):
                box[axis] = _check(box[axis] & self._possible(view))
        for suit in SUITS:
            if view := self._by_holding(counts, suit):
                box[suit] = _coarse(_check(box[suit] & self._possible(view)))

    def _by_holding(self, counts: dict[int, Node], suit: int) -> View:
        """Empty unless something is asked of the suit that the other axes do not show."""
        counts = {
            n: leaf
            for n, leaf in counts.items()
            if suit in _suits(leaf.c) and self._axis(leaf) is None
        }
        if all(self._table(leaf) == words.LENGTH for leaf in counts.values()):
            return {}
        view = {}
        for n, leaf in counts.items():
            rest = self._in_suits(leaf, [other for other in _suits(leaf.c) if other != suit])
            view[n] = Interval(*(table_of(self._table(leaf)) + end for end in rest))
        return view

    def _along(self, seat: int, axis: int) -> View:
        counts = self._of_seat(seat, codes.COUNT).items()
        amounts = Interval(AMOUNTS[axis], AMOUNTS[axis])
        return {n: amounts for n, leaf in counts if self._axis(leaf) == axis}

    def _seat_facts(self, seat: int) -> Iterator[Fact]:
        for axis, allowed in self._boxes[seat].items():
            if not allowed.all():
                yield Fact(axis, _any_at(SHAPES, allowed, BASE**4) if axis == SHAPE else allowed)

    def _side_facts(self, *seats: int) -> Iterator[Fact]:
        boxes, counts = zip(
            *((self._boxes[seat], self._of_seat(seat, codes.COUNT)) for seat in seats), strict=True
        )
        views = {
            HCP: [{n: self._by_points(leaf) for n, leaf in own.items()} for own in counts],
            CONTROLS: [self._along(seat, CONTROLS) for seat in seats],
        }
        for axis, pair in views.items():
            if (sums := self._sums(pair, [box[axis] for box in boxes])) is not None:
                yield Fact(axis, sums)
        cards = Interval(np.arange(BASE), np.arange(BASE))
        for suit in SUITS:
            asked = (words.LENGTH, suit)
            pair = [
                {n: cards for n, leaf in own.items() if (self._table(leaf), leaf.c) == asked}
                for own in counts
            ]
            lengths = [_any_at(LENGTHS[suit], box[SHAPE], BASE) for box in boxes]
            if (sums := self._sums(pair, lengths)) is not None:
                yield Fact(SHAPE, sums[SHAPE_LENGTHS[suit]])

    def _sums(self, views: list[View], allowed: list[Mask]) -> Mask | None:
        """What two partners' amounts may add up to, if that is less than their own limits say."""
        if not all(views):
            return None
        view = {n: interval.at(_DOWN) for n, interval in views[0].items()}
        view |= {n: interval.at(_ACROSS) for n, interval in views[1].items()}
        size, pairs = len(allowed[0]), allowed[0][_DOWN] & allowed[1]
        totals = np.add.outer(np.arange(size), np.arange(size))
        before, after = (
            _any_at(totals, grid, 2 * size)[:size] for grid in (pairs, pairs & self._possible(view))
        )
        return None if np.array_equal(before, after) else _check(after)

    def _of_seat(self, seat: int, *operations: int) -> dict[int, Node]:
        kinds = operations or (codes.COUNT, codes.SHAPE)
        leaves = self._leaves.items()
        return {n: leaf for n, leaf in leaves if leaf.operation in kinds and leaf.a == seat}

    def _table(self, count: Node) -> Table:
        return self._program.tables[count.b]

    def _axis(self, count: Node) -> int | None:
        """The measure of the sampler's that a count is."""
        return _AXIS_OF.get(self._table(count)) if count.c == codes.WHOLE_HAND else None

    def _by_shape(self, leaf: Node) -> Interval:
        if leaf.operation == codes.COUNT:
            return _count_by_shape(self._table(leaf), leaf.c)
        inside = shapes_in(self._program.shapes[leaf.b]).astype(np.int64)
        return Interval(inside, inside)

    def _by_points(self, count: Node) -> Interval:
        return _count_by_points(self._table(count), count.c)

    def _in_suits(self, count: Node, suits: list[int]) -> Interval:
        """What some suits add to a count, with the holdings that they are allowed."""
        values = [table_of(self._table(count))[self._boxes[count.a][suit]] for suit in suits]
        return Interval(sum(each.min() for each in values), sum(each.max() for each in values))


def _box(predealt: int) -> dict[int, Mask]:
    box = {axis: np.ones(len(amounts), np.bool_) for axis, amounts in AMOUNTS.items()}
    for suit in SUITS:
        cards = predealt >> 16 * suit + 2 & len(HOLDINGS) - 1
        box[int(suit)] = HOLDINGS & cards == cards
    return box | {SHAPE: np.ones(len(SHAPES), np.bool_)}


def _suits(where: int) -> list[int]:
    return list(SUITS) if where == codes.WHOLE_HAND else [where]


def _check(allowed: Mask) -> Mask:
    if not allowed.any():
        raise ImpossibleError("script.never_true")
    return allowed


def _any_at(places: Numbers, allowed: Mask, size: int) -> Mask:
    return np.bincount(places[allowed], minlength=size) > 0


def _coarse(allowed: Mask) -> Mask:
    """Holdings told apart only by length, honours and cards that all of them have.

    The sampler's tables grow fourfold with each further rank that it has to tell apart.
    """
    told_apart = _HONOURS | np.bitwise_and.reduce(HOLDINGS[allowed])
    kinds = (HOLDINGS & told_apart) * BASE + LENGTH
    return np.isin(kinds, kinds[allowed])


def _grouped(groups: Numbers, values: Interval) -> Interval:
    """The least and the most in each group."""
    low, high = np.full((2, groups.max() + 1), [[codes.LARGEST], [-codes.LARGEST]])
    np.minimum.at(low, groups.ravel(), values.low.ravel())
    np.maximum.at(high, groups.ravel(), values.high.ravel())
    return Interval(low, high)


@lru_cache(maxsize=256)
def _count_by_shape(table: Table, where: int) -> Interval:
    by_length = _grouped(LENGTH, Interval(table_of(table), table_of(table)))
    return Interval(*(end[LENGTHS[_suits(where)]].sum(axis=0) for end in by_length))


@lru_cache(maxsize=256)
def _count_by_points(table: Table, where: int) -> Interval:
    """By the points of the whole hand, which are added up suit by suit."""
    in_suit = _grouped(MEASURED["hcp"], Interval(table_of(table), table_of(table)))
    total = Interval(*np.zeros((2, 1), np.int64))
    for suit in SUITS:
        weight = int(suit in _suits(where))
        points = np.add.outer(np.arange(len(total.low)), np.arange(len(in_suit.low)))
        sums = (np.add.outer(a, weight * b) for a, b in zip(total, in_suit, strict=True))
        total = _grouped(points, Interval(*sums))
    return total
