"""Decorators for numba kernels. Only kernel modules import this, as it imports numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(signature: str) -> Callable[[Function], Function]:
    """An entry point: compiled when its module is imported, cached, and run without the GIL."""
    decorator = numba.njit(signature, nogil=True, cache=True, error_model="numpy")
    return cast(Callable[[Function], Function], decorator)


def c_function(function: Callable[..., int]) -> Any:
    """A cached entry point of words, which other kernels call by its `address`."""
    words = [types.int64] * function.__code__.co_argcount
    options = {"cache": True, "error_model": "numpy", "forceinline": True}
    return numba.cfunc(types.int64(*words), **options)(function)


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
