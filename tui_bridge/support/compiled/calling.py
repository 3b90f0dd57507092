"""Calling a kernel's machine code from Python, with neither numba nor numpy.

The arguments go into a *frame*: a word for each number, and for an array its address and its
lengths. The kernel leaves its results at the start of the same frame.
"""

import ctypes
import struct
from collections.abc import Iterator, Sequence
from typing import Any

Form = str | tuple[str, int] | list["Form"]
"""A number's code in `struct`; an array's code and dimensions; or a tuple's parts."""

_WORD = 8
_KERNEL = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)
_SAME_AS = {"l": "q", "L": "Q"} if struct.calcsize("l") == _WORD else {"l": "i", "L": "I"}


class KernelError(RuntimeError):
    """A kernel raised an exception: it had no memory, or failed one of numba's checks."""


def code_of(item_format: str) -> str:
    """C's `long` is one of two other types, and arrays may go by either name."""
    return _SAME_AS.get(item_format, item_format)


def address_of(array: Any) -> int:
    """Of the data of a writable, contiguous array; good while the array is."""
    return ctypes.addressof(_NO_BYTES.from_buffer(array))


_NO_BYTES = ctypes.c_char * 0


class Kernel:
    def __init__(self, name: str, address: int, arguments: list[Form], result: Form | None) -> None:
        self._name, self._run = name, _KERNEL(address)
        self._arguments, self._result = arguments, result
        self._going_in = struct.Struct(_slots(arguments))
        self._coming_out = struct.Struct(_slots(result or []))
        self._frame = ctypes.c_int64 * (max(self._going_in.size, self._coming_out.size) // _WORD)

    def __call__(self, *arguments: Any) -> Any:
        frame = self._frame()
        self._going_in.pack_into(frame, 0, *_flattened(self._arguments, arguments, []))
        if self._run(frame):
            raise KernelError(self._name)
        results = self._coming_out.unpack_from(frame)
        if isinstance(self._result, list):
            return _nested(self._result, iter(results))
        return results[0] if results else None


def _slots(form: Form) -> str:
    if isinstance(form, str):
        return form + "x" * (_WORD - struct.calcsize(form))
    return "".join(map(_slots, form)) if isinstance(form, list) else "P" + "q" * form[1]


def _flattened(forms: list[Form], values: Sequence[Any], words: list[Any]) -> list[Any]:
    for form, value in zip(forms, values, strict=True):
        if isinstance(form, str):
            words.append(value)
        elif isinstance(form, list):
            _flattened(form, value, words)
        else:
            array = memoryview(value)
            if (code_of(array.format), array.ndim) != form:
                raise TypeError(f"an array of {array.format, array.ndim} in place of {form}")
            words += address_of(array), *(array.shape or ())
    return words


def _nested(form: Form, results: Iterator[Any]) -> Any:
    if isinstance(form, list):
        return tuple([_nested(part, results) for part in form])
    return next(results)
