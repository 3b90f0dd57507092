"""Decorators for numba kernels. Only kernel modules import this, as it imports numba."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import sigutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class EntryPoint:
    """A function that becomes machine code, if its entry module gives it a public name."""

    step: Any
    signature: Any
    is_c_function: bool = False

    def __call__(self, *arguments: Any) -> Any:
        """For making tables while an entry module is imported. Each call links the code anew."""
        from tui_bridge.support.compiled.export import image_of
        from tui_bridge.support.compiled.image import load_image

        return load_image(memoryview(image_of({"kernel": self}))).kernel(*arguments)


def kernel(signature: str) -> Callable[[Function], Function]:
    """What Python calls, without the GIL.

    It takes numbers, C-contiguous arrays and tuples of them, and returns no array.
    """
    arguments, result = sigutils.normalize_signature(signature)

    def decorate(function: Function) -> Function:
        return cast(Function, EntryPoint(inlined(function), result(*arguments)))

    return decorate


def c_function(function: Callable[..., int]) -> Any:
    """An entry point of words, which other kernels call by its `address` once it is loaded."""
    words = [types.int64] * function.__code__.co_argcount
    return EntryPoint(inlined(function), types.int64(*words), is_c_function=True)


def stored_arrays(path: str) -> dict[str, NDArray[Any]]:
    """A shipped file, named in full by a literal so that the cache's fingerprint finds it."""
    with np.load(Path(__file__).parents[3] / path) as stored:
        return dict(stored)


def step(function: Function) -> Function:
    """A part of a kernel, which only other compiled code calls."""
    return cast(Function, numba.njit(**_NO_WRAPPERS)(function))


def summing(function: Function) -> Function:
    """A step whose sums of floats may be taken in any order, and so use vector instructions."""
    any_order = {"reassoc", "nsz", "contract", "nnan"}
    return cast(Function, numba.njit(fastmath=any_order, **_NO_WRAPPERS)(function))


def inlined(function: Function) -> Function:
    """A small step, which LLVM copies into its callers."""
    return cast(Function, numba.njit(forceinline=True, **_NO_WRAPPERS)(function))


def instruction(typer: Callable[..., Any]) -> Callable[..., Any]:
    """A step written in LLVM's own terms."""
    return cast(Callable[..., Any], intrinsic(typer))


_NO_WRAPPERS = {"error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


@instruction
def stop_is_set(_typing: Any, _address: Any) -> Any:
    """Whether the `Stop` at an address is set. A plain load would be hoisted out of the loop."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = context.get_value_type(types.int64)
        flag = builder.inttoptr(arguments[0], word.as_pointer())
        return builder.icmp_signed("!=", builder.load_atomic(flag, "monotonic", 8), word(0))

    return types.boolean(types.int64), emit
