"""Making an image of what an entry module names: entry points, tables and constants."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numba.core import types
from numba.np.numpy_support import as_dtype

from tui_bridge.support.compiled.calling import Form, code_of
from tui_bridge.support.compiled.image import Description, Parts
from tui_bridge.support.compiled.jit import EntryPoint
from tui_bridge.support.compiled.linking import leave_loops_alone, object_code

_CONSTANTS = (bool, int, float, str, type(None))


class _OnlyForTheCompiler(Exception):
    """Such as a step, a class or a module."""


def image_of(names: Mapping[str, Any]) -> bytes:
    exporter, described = _Exporter(), {}
    for name, value in names.items():
        try:
            described[name] = exporter.describe(value)
        except _OnlyForTheCompiler:
            continue
    if names.get("IS_A_SEARCH"):
        leave_loops_alone()
    code = object_code({symbol: entry for entry, symbol in exporter.symbols.items()})
    return exporter.parts.image(code, described)


class _Exporter:
    def __init__(self) -> None:
        self.parts = Parts()
        self.symbols: dict[EntryPoint, str] = {}

    def describe(self, value: Any) -> Description:
        if type(value) in _CONSTANTS:
            return "constant", value
        if isinstance(value, tuple):
            return "tuple", *map(self.describe, value)
        if isinstance(value, dict) and all(type(key) in _CONSTANTS for key in value):
            return "dict", {key: self.describe(item) for key, item in value.items()}
        if isinstance(value, np.ndarray):
            return "table", self.parts.add(value.tobytes()), value.dtype.char, value.shape
        if isinstance(value, np.dtype) and value.names:
            return "constant", _layout(value)
        if isinstance(value, EntryPoint):
            return self._entry_point(value)
        raise _OnlyForTheCompiler

    def _entry_point(self, entry: EntryPoint) -> Description:
        symbol = self.symbols.setdefault(entry, f"{entry.step.__name__}_{len(self.symbols)}")
        if entry.is_c_function:
            return "c_function", symbol
        result = entry.signature.return_type
        result_form = None if result == types.none else _form(result, takes_arrays=False)
        return "kernel", symbol, [_form(kind) for kind in entry.signature.args], result_form


def _form(kind: Any, takes_arrays: bool = True) -> Form:
    if isinstance(kind, types.BaseTuple):
        return [_form(part, takes_arrays) for part in kind]
    if isinstance(kind, types.Integer | types.Float | types.Boolean):
        return code_of(as_dtype(kind).char)
    if isinstance(kind, types.Array) and kind.layout == "C" and takes_arrays:
        return code_of(as_dtype(kind.dtype).char), kind.ndim
    raise TypeError(f"{kind} cannot pass between Python and a kernel")


def _layout(record: np.dtype[Any]) -> dict[str, Any]:
    """A record's dtype as the plain data that numpy takes in its place."""
    fields: Any = record.fields
    return {
        "names": list(fields),
        "formats": [(kind.base.str, kind.shape) for kind, *_ in fields.values()],
        "offsets": [offset for _, offset, *_ in fields.values()],
        "itemsize": record.itemsize,
    }
