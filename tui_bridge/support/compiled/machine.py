"""Single processor instructions and raw memory, which numba has no words for."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.registry import cpu_target

from tui_bridge.support.compiled.jit import instruction

WORD = ir.IntType(64)
_INT = ir.IntType(32)

Record = TypeVar("Record")


def _has_fast_bmi2() -> bool:
    _, processor, features = cpu_target.target_context.codegen().magic_tuple()
    # These have the instructions, but in microcode that is slower than a loop.
    slow = processor in ("bdver4", "znver1", "znver2")
    return "+bmi2" in features.split(",") and not slow


HAS_BMI2 = _has_fast_bmi2()


def call_llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def emitting(signature: Any, emit: Callable[..., Any]) -> Any:
    """What an `instruction` returns, given `emit(builder, *arguments)`."""
    return signature, lambda _context, builder, _types, arguments: emit(builder, *arguments)


def _unary(emit: Callable[..., Any]) -> Callable[[int], int]:
    return instruction(lambda _typing, _a: emitting(types.int64(types.int64), emit))


def _binary(emit: Callable[..., Any]) -> Callable[[int, int], int]:
    signature = types.int64(types.int64, types.int64)
    return instruction(lambda _typing, _a, _b: emitting(signature, emit))


_NEVER_ZERO = ir.IntType(1)(1)

count = _unary(lambda b, word: call_llvm(b, "llvm.ctpop.i64", WORD, word))
lowest_index = _unary(lambda b, word: call_llvm(b, "llvm.cttz.i64", WORD, word, _NEVER_ZERO))
highest_index = _unary(
    lambda b, word: b.xor(call_llvm(b, "llvm.ctlz.i64", WORD, word, _NEVER_ZERO), WORD(63))
)
extract_bits = _binary(lambda b, *words: call_llvm(b, "llvm.x86.bmi.pext.64", WORD, *words))
deposit_bits = _binary(lambda b, *words: call_llvm(b, "llvm.x86.bmi.pdep.64", WORD, *words))

# numba takes signed overflow to be impossible, so words that use their top bit need these.
wrapping_minus = _binary(lambda b, left, right: b.sub(left, right))
wrapping_times = _binary(lambda b, left, right: b.mul(left, right))
shift_down = _binary(lambda b, word, places: b.lshr(word, places))


def _either(_typing: Any, _condition: Any, _yes: Any, _no: Any) -> Any:
    """`yes if condition else no` without a jump, for conditions that cannot be predicted."""

    def emit(builder: Any, condition: Any, yes: Any, no: Any) -> Any:
        choice = builder.select(condition, yes, no)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return emitting(types.int64(types.boolean, types.int64, types.int64), emit)


either: Callable[[bool, int, int], int] = instruction(_either)


def viewer(kind: Any) -> Callable[[int], Any]:
    """An instruction that reads an address as a pointer or record of this numba type."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(kind))

    return instruction(lambda _typing, _address: (kind(types.int64), emit))


words_at = viewer(types.CPointer(types.int64))


def record_dtype(record: type) -> np.dtype[np.void]:
    """A class's fields in memory: a word for an `int`, and an array as `Annotated` shapes it."""
    fields = [
        (name, np.int64 if kind is int else get_args(kind)[1])
        for name, kind in record.__annotations__.items()
    ]
    return np.dtype(fields, align=True)


def record_viewer(record: type[Record]) -> Callable[[int], Record]:
    """An instruction that reads an address as a record with this class's fields."""
    return viewer(from_dtype(record_dtype(record)))


@instruction
def scratch_words(_typing: Any) -> Any:
    """A word for each bit of a hand, on the caller's stack."""
    signature = types.CPointer(types.int64)()
    return emitting(signature, lambda builder: cgutils.alloca_once(builder, WORD, size=64))


@instruction
def keep_out_of_line(_typing: Any) -> Any:
    """For a step that is seldom called. Copied into a search, it would take up registers."""

    def emit(builder: Any) -> Any:
        builder.function.attributes.discard("alwaysinline")
        builder.function.attributes.add("noinline")
        builder.function.attributes.add("cold")
        return WORD(0)

    return emitting(types.int64(), emit)


@instruction
def try_lock(_typing: Any, lock: Any) -> Any:
    """Take a lock, which is an array of one word, unless another thread holds it."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = context.make_array(lock)(context, builder, arguments[0]).data
        before = builder.atomic_rmw("xchg", word, WORD(1), "acquire")
        return builder.icmp_signed("==", before, WORD(0))

    return types.boolean(lock), emit


@instruction
def unlock(_typing: Any, lock: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        word = context.make_array(lock)(context, builder, arguments[0]).data
        builder.store_atomic(WORD(0), word, "release", 8)
        return context.get_dummy_value()

    return types.none(lock), emit


@instruction
def reread_memory(_typing: Any) -> Any:
    """For a loop that waits on another thread. Without it, its loads would be made only once."""

    def emit(builder: Any) -> Any:
        builder.fence("seq_cst")
        return WORD(0)

    return emitting(types.int64(), emit)


@instruction
def prefetch(_typing: Any, _address: Any) -> Any:
    def emit(builder: Any, address: Any) -> Any:
        pointer = builder.inttoptr(address, ir.IntType(8).as_pointer())
        call_llvm(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, _INT(0), _INT(3), _INT(1))
        return address

    return emitting(types.int64(types.int64), emit)


@instruction
def call(_typing: Any, _function: Any, arguments: Any) -> Any:
    """Call the C function at an address with a tuple of words.

    The search recurses through this, as numba cannot compile functions that call each other.
    """

    def emit(builder: Any, function: Any, packed: Any) -> Any:
        words = cgutils.unpack_tuple(builder, packed, len(arguments))
        kind = ir.FunctionType(WORD, [WORD] * len(words))
        return builder.call(builder.inttoptr(function, kind.as_pointer()), words)

    return emitting(types.int64(types.int64, types.UniTuple(types.int64, len(arguments))), emit)
