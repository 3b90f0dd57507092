"""The signal that ends a long computation."""

import ctypes


class Stopped(Exception):
    """The computation was stopped before it had an answer."""


class Stop:
    """A flag that any thread may raise. Kernels poll it through its address."""

    def __init__(self) -> None:
        self._flag = ctypes.c_int64(0)

    def set(self) -> None:
        self._flag.value = 1

    def is_set(self) -> bool:
        return bool(self._flag.value)

    def check(self) -> None:
        if self._flag.value:
            raise Stopped

    @property
    def address(self) -> int:
        """Where the flag lives, as an int64; valid while this object is."""
        return ctypes.addressof(self._flag)
