"""Vector steps in LLVM's portable terms: AVX2, SSE2 or NEON, as the processor allows."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from tui_bridge.support.compiled.jit import instruction
from tui_bridge.support.compiled.machine import WORD, call_llvm, emitting

UNITS = 32
"""The width of the ordering network, and the bytes in a row of its weights."""

_SHORT = ir.IntType(16)
_LANES = ir.VectorType(_SHORT, 16)
_WORDS = ir.VectorType(WORD, 4)
_UNITS = ir.VectorType(_SHORT, UNITS)


class _UnitsType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Units")


register_model(_UnitsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _UNITS))
_units = _UnitsType()


def _load(builder: Any, address: Any, kind: Any) -> Any:
    return builder.load(builder.inttoptr(address, kind.as_pointer()), align=16)


def _pick(builder: Any, vector: Any, places: Any) -> Any:
    chosen = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), list(places))
    return builder.shuffle_vector(vector, vector, chosen)


def _four_times(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_WORDS(None), word, WORD(0))
    return builder.bitcast(_pick(builder, first, [0] * 4), _LANES)


@instruction
def no_units(_typing: Any) -> Any:
    return emitting(_units(), lambda _builder: _UNITS(None))


@instruction
def add_rows(_typing: Any, _sums: Any, _weights: Any, rows: Any) -> Any:
    """Add a tuple of rows, of the int8 weights at an address, to the units."""

    def emit(builder: Any, sums: Any, weights: Any, numbers: Any) -> Any:
        for place in range(len(rows)):
            offset = builder.mul(builder.extract_value(numbers, place), WORD(UNITS))
            row = _load(builder, builder.add(weights, offset), ir.VectorType(ir.IntType(8), UNITS))
            sums = builder.add(sums, builder.sext(row, _UNITS))
        return sums

    return emitting(_units(_units, types.int64, types.UniTuple(types.int64, len(rows))), emit)


@instruction
def read_out(_typing: Any, _sums: Any) -> Any:
    """The network's output: the positive units of the first half, less those of the second."""

    def emit(builder: Any, sums: Any) -> Any:
        active = call_llvm(builder, f"llvm.smax.v{UNITS}i16", _UNITS, sums, _UNITS(None))
        half = UNITS // 2
        net = builder.sub(
            _pick(builder, active, range(half)), _pick(builder, active, range(half, UNITS))
        )
        total = call_llvm(builder, f"llvm.vector.reduce.add.v{half}i16", _SHORT, net)
        return builder.sext(total, WORD)

    return emitting(types.int64(_units), emit)


@instruction
def deciding_entries(_typing: Any, _line: Any, _sides: Any, _pairs: Any, _bars: Any) -> Any:
    """A bit for each of a table line's four entries that matches the owners and clears a bar.

    `table` describes the entries. x ^ -x is the bits above x's lowest, which is its floor mark.
    """

    def emit(builder: Any, line: Any, sides: Any, pairs: Any, bars: Any) -> Any:
        first = _load(builder, line, _LANES)
        second = _load(builder, builder.add(line, WORD(32)), _LANES)
        differing = builder.or_(
            builder.xor(first, _four_times(builder, sides)),
            builder.xor(second, _four_times(builder, pairs)),
        )
        wrong = builder.and_(differing, builder.xor(first, builder.sub(_LANES(None), first)))
        bounds = builder.and_(second, _LANES([15] * 16))
        cleared = builder.sext(builder.icmp_signed(">", bounds, _four_times(builder, bars)), _LANES)
        matching = builder.icmp_signed("==", builder.bitcast(wrong, _WORDS), _WORDS(None))
        deciding = builder.icmp_signed("!=", builder.bitcast(cleared, _WORDS), _WORDS(None))
        return builder.zext(builder.bitcast(builder.and_(matching, deciding), ir.IntType(4)), WORD)

    return emitting(types.int64(*[types.int64] * 4), emit)
