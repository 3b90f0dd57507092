"""Spreading keys over the rows of a table."""

from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import shift_down, wrapping_times

_ODD = 0x2545_F491_4F6C_DD1D


@inlined
def scattered(key: int) -> int:
    """Another word for each key, whose top bits depend on all of the key's."""
    return wrapping_times(key, _ODD)


@inlined
def row_of(key: int, bits: int) -> int:
    """In a table of 2 to this power rows."""
    return shift_down(scattered(key), 64 - bits)
