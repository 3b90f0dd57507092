"""What passes between Python and loaded kernels."""

from array import array

import numpy as np
import psutil
import pytest

from tui_bridge.support.compiled.calling import KernelError, address_of
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.compiled.memory import Record


@pytest.fixture(scope="module")
def kernels():
    return load_kernels("tests.support.compiled.kernels.entry")


def test_numbers_and_tuples_go_in_and_come_out(kernels):
    assert kernels.turned((-7, 0.25), False, 2**64 - 1) == (True, (0.25, -7), 2**64 - 1)
    assert kernels.turned((np.int8(3), 1), np.True_, 0) == (False, (1.0, 3), 0)


def test_arrays_come_from_numpy_or_anywhere_else(kernels):
    blocks, chosen = np.arange(24).reshape(3, 2, 4), np.array([True, False, True])
    assert kernels.chosen_total(blocks, chosen) == 6 + 22
    plain = memoryview(array("q", range(24))).cast("B").cast("q", (3, 2, 4))
    assert kernels.chosen_total(plain, chosen) == 6 + 22
    assert kernels.chosen_total(blocks[:0], chosen[:0]) == 0


@pytest.mark.parametrize(
    "blocks",
    [
        np.zeros((3, 2, 4), np.int32),
        np.zeros((3, 2, 4), np.float64),
        np.zeros((3, 8), np.int64),
        np.zeros((3, 2, 8), np.int64)[:, :, ::2],
        np.zeros((3, 2, 4), np.int64, order="F"),
        [[[0] * 4] * 2] * 3,
    ],
)
def test_an_array_of_another_kind_is_refused(kernels, blocks):
    with pytest.raises(TypeError):
        kernels.chosen_total(blocks, np.ones(3, bool))


def test_arrays_that_a_kernel_makes_are_freed(kernels):
    before = psutil.Process().memory_info().rss
    assert kernels.made_total(1 << 17, 400) == 400
    assert psutil.Process().memory_info().rss - before < 100 << 20


def test_an_exception_in_a_kernel_is_raised(kernels):
    with pytest.raises(KernelError, match="made_total"):
        kernels.made_total(-1, 1)


def test_a_c_function_is_called_by_address_on_a_record(kernels):
    pair = Record(kernels.PAIR)
    pair["first"], pair["second"] = 3, 10
    assert kernels.through(kernels.difference.address, pair.address) == -7
    pairs = np.array([(5, 1)], kernels.PAIR)
    assert kernels.through(kernels.difference.address, pairs.ctypes.data) == 4


def test_tables_and_constants_are_kept(kernels):
    assert kernels.SQUARES.tolist() == [[0, 1, 4], [100, 121, 144]]
    assert kernels.NESTED["sizes"] == (1, 2.5, "three")
    assert kernels.NESTED[4].tolist() == [[0, 3], [1, 4], [2, 5]]
    assert address_of(kernels.SQUARES) % 64 == address_of(kernels.NESTED[4]) % 64 == 0
