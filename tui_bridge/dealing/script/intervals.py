"""The least and the most that a node can be, given the same of its operands.

Either end may be an array, which answers for many kinds of hand at once.
"""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from tui_bridge.dealing.script.kernels import codes
from tui_bridge.dealing.script.program import Node, Program
from tui_bridge.dealing.script.tables import table_of


class Interval(NamedTuple):
    low: Any
    high: Any

    @property
    def may_be_true(self) -> Any:
        return np.logical_or(self.low, self.high)

    @property
    def is_true(self) -> Any:
        return np.logical_or(self.low > 0, self.high < 0)

    def within(self, other: "Interval") -> "Interval":
        return Interval(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def at(self, places: Any) -> "Interval":
        return Interval(self.low[places], self.high[places])

    def overall(self) -> "Interval":
        return Interval(self.low.min(), self.high.max())


def interval_of(program: Program, node: Node, operands: Sequence[Interval]) -> Interval:
    first, last = operands[0], operands[-1]
    match node.operation:
        case codes.CHOICE:
            return _choice(*operands)
        case codes.LESS:
            return _truth(first.high < last.low, first.low < last.high)
        case codes.EQUAL:
            is_fixed = (first.low == last.high) & (first.high == last.low)
            return _truth(is_fixed, (first.low <= last.high) & (last.low <= first.high))
        case codes.RANDOM:
            return Interval(np.minimum(first.low + 1, 0), np.maximum(first.high - 1, 0))
        case codes.LOOKUP:  # Scores and IMPs never fall as their argument grows.
            table = table_of(program.tables[node.b])
            return Interval(*(table.take(end + codes.MIDDLE, mode="clip") for end in first))
    # A value past these ends is a fault, and no deal's.
    ends = _arithmetic(node.operation, first, last)
    return Interval(*(np.maximum(np.minimum(end, codes.LARGEST), -codes.LARGEST) for end in ends))


def _truth(certain: Any, possible: Any) -> Interval:
    return Interval(np.asarray(certain, np.int64), np.asarray(possible, np.int64))


def _choice(test: Interval, yes: Interval, no: Interval) -> Interval:
    is_true, may_be_true = test.is_true, test.may_be_true
    low = np.where(is_true, yes.low, np.minimum(yes.low, no.low))
    high = np.where(is_true, yes.high, np.maximum(yes.high, no.high))
    return Interval(np.where(may_be_true, low, no.low), np.where(may_be_true, high, no.high))


def _arithmetic(operation: int, left: Interval, right: Interval) -> Interval:
    if operation == codes.PLUS:
        return Interval(left.low + right.low, left.high + right.high)
    if operation == codes.MINUS:
        return Interval(left.low - right.high, left.high - right.low)
    if operation == codes.TIMES:
        return _spanning([a * b for a in left for b in right])
    divisors = [np.where(end == 0, 1, end) for end in right]
    if operation == codes.DIVIDE:
        corners = _spanning([(a - np.fmod(a, b)) // b for a in left for b in divisors])
        size = np.maximum(abs(left.low), abs(left.high))
        return _where(right.is_true, corners, Interval(-size, size))
    exact, most = np.fmod(left.low, divisors[0]), np.maximum(abs(right.low), abs(right.high))
    loose = Interval(np.where(left.low < 0, -most, 0), np.where(left.high > 0, most, 0))
    is_fixed = (left.low == left.high) & (right.low == right.high)
    return _where(is_fixed, Interval(exact, exact), loose)


def _spanning(values: list[Any]) -> Interval:
    return Interval(reduce(np.minimum, values), reduce(np.maximum, values))


def _where(test: Any, yes: Interval, no: Interval) -> Interval:
    return Interval(np.where(test, yes.low, no.low), np.where(test, yes.high, no.high))
