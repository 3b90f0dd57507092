"""An entry module with one of each thing that may pass between Python and machine code."""

import numpy as np

from tui_bridge.support.compiled.jit import c_function, kernel, step
from tui_bridge.support.compiled.machine import call, record_dtype, record_viewer


class Pair:
    first: int
    second: int


PAIR, _pair_at = record_dtype(Pair), record_viewer(Pair)
SQUARES = np.zeros((2, 3), np.int32)
NESTED = {"sizes": (1, 2.5, "three"), 4: np.arange(6, dtype=np.float32).reshape(2, 3).T}


@kernel("void(int32[:, ::1])")
def _square(table):
    for row in range(table.shape[0]):
        for column in range(table.shape[1]):
            table[row, column] = (10 * row + column) ** 2


_square(SQUARES)


@kernel("Tuple((b1, Tuple((f8, i1)), u8))(Tuple((i1, f4)), b1, u8)")
def turned(pair, flag, word):
    return not flag, (np.float64(pair[1]), pair[0]), word


@kernel("int64(int64[:, :, ::1], boolean[::1])")
def chosen_total(blocks, chosen):
    total = 0
    for block in range(len(chosen)):
        total += chosen[block] * blocks[block, 1, 2]
    return total


@step
def _ones(length):
    ones = np.empty(length, np.int64)
    ones[:] = 1
    return ones


@kernel("int64(int64, int64)")
def made_total(length, times):
    total = 0
    for _ in range(times):
        total += _ones(length)[1:][-1]
    return total


@c_function
def difference(address):
    return _pair_at(address).first - _pair_at(address).second


@kernel("int64(int64, int64)")
def through(function, address):
    return call(function, (address,))
