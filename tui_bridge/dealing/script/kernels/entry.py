"""An interpreter of a script's expressions, so that no script has to be compiled; and a shuffle."""

from typing import Any

import numpy as np

from tui_bridge.dealing.kernels.chance import below
from tui_bridge.dealing.script.kernels.codes import (
    CHOICE,
    COUNT,
    DIVIDE,
    FINISHED,
    LARGEST,
    LESS,
    LOOKUP,
    MIDDLE,
    MINUS,
    NUMBER,
    PLUS,
    RANDOM,
    SHAPE,
    SOLVED,
    TIMES,
    UNKNOWN,
    WHOLE_HAND,
)
from tui_bridge.support.compiled.jit import inlined, kernel
from tui_bridge.support.compiled.machine import count

_NO_VALUE = LARGEST + 1
_NO_NODE = -1
_PROGRAM = "Tuple((int64[:, ::1], boolean[::1], int32[:, ::1], boolean[:, ::1]))"


@inlined
def _holding(hand: int, suit: int) -> int:
    return (hand >> (16 * suit + 2)) & 0x1FFF


@inlined
def _counted(tables: Any, table: int, hand: int, suit: int) -> Any:
    if suit != WHOLE_HAND:
        return np.int64(tables[table, _holding(hand, suit)])
    total = 0
    for each in range(4):
        total += tables[table, _holding(hand, each)]
    return total


@inlined
def _shape(hand: int) -> int:
    """The first three suits' lengths, in base 14."""
    spades, hearts = count(_holding(hand, 0)), count(_holding(hand, 1))
    return (spades * 14 + hearts) * 14 + count(_holding(hand, 2))


@inlined
def _combined(operation: int, left: int, right: int) -> int:
    if operation >= LESS:
        return int(left < right) if operation == LESS else int(left == right)
    if operation == PLUS:
        return left + right
    if operation == MINUS:
        return left - right
    if operation == TIMES:
        return left * right
    if right == 0:
        return _NO_VALUE
    quotient = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    return quotient if operation == DIVIDE else left - quotient * right


@inlined
def _drawn(state: Any, limit: int) -> Any:
    if limit == 0:
        return 0
    return below(state, abs(limit)) * (1 if limit > 0 else -1)


@kernel(
    f"void({_PROGRAM}, int64[::1], int64[:, ::1], int16[:, ::1], uint64[::1],"
    " int64[:, ::1], int64[::1])"
)
def evaluate(
    program: Any, roots: Any, deals: Any, answers: Any, state: Any, results: Any, halts: Any
) -> None:
    """Work out some nodes for each deal, and only what they depend on in that deal.

    A deal halts at a node that has no value: a question with no answer yet, or bad arithmetic.
    """
    nodes, is_random, tables, shapes = program
    values, valued_for = np.empty(len(nodes), np.int64), np.full(len(nodes), -1, np.int64)
    # The path from a root: each node, the operands it has asked for, and the first one's value.
    path, asked, lefts = np.empty((3, len(nodes) + 1), np.int64)
    for deal in range(len(deals)):
        halts[deal] = FINISHED
        for column in range(len(roots)):
            depth, value = 0, 0
            path[0], asked[0] = roots[column], 0
            while depth >= 0 and halts[deal] == FINISHED:
                node, wanted = path[depth], _NO_NODE
                operation, a, b, c = nodes[node, 0], nodes[node, 1], nodes[node, 2], nodes[node, 3]
                # 1. Find the node's value, or else the operand that it wants next.
                if valued_for[node] == deal:
                    value = values[node]
                elif operation == NUMBER:
                    value = a
                elif operation == COUNT:
                    value = _counted(tables, b, deals[deal, a], c)
                elif operation == SHAPE:
                    value = int(shapes[b, _shape(deals[deal, a])])
                elif operation == SOLVED:
                    value = _NO_VALUE if answers[deal, a] == UNKNOWN else answers[deal, a]
                elif asked[depth] == 0:
                    wanted = a
                elif operation == RANDOM:
                    value = _drawn(state, value)
                elif operation == LOOKUP:
                    value = tables[b, MIDDLE + max(-MIDDLE, min(value, MIDDLE - 1))]
                elif asked[depth] == 1:
                    lefts[depth] = value
                    wanted = c if operation == CHOICE and not value else b
                elif operation != CHOICE:
                    value = _combined(operation, lefts[depth], value)
                # 2. Go down to that operand, or back up with the value.
                if wanted != _NO_NODE:
                    asked[depth] += 1
                    depth += 1
                    path[depth], asked[depth] = wanted, 0
                elif abs(value) > LARGEST:
                    halts[deal] = node
                else:
                    values[node], valued_for[node] = value, -1 if is_random[node] else deal
                    depth -= 1
            results[deal, column] = value


@kernel("void(uint64[::1], int64[:, ::1])")
def shuffle(state: Any, deals: Any) -> None:
    """Plain deals of the whole pack."""
    pack, whole = np.empty(52, np.int64), 0
    for card in range(len(pack)):
        pack[card] = 1 << (16 * (card // 13) + 2 + card % 13)
        whole |= pack[card]
    for deal in range(len(deals)):
        rest, left = whole, len(pack)
        for seat in range(3):
            hand = 0
            for _ in range(13):
                place = below(state, left)
                left -= 1
                pack[place], pack[left] = pack[left], pack[place]
                hand |= pack[left]
            deals[deal, seat] = hand
            rest ^= hand
        deals[deal, 3] = rest
