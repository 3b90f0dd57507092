"""An *image* is an entry module once compiled: its machine code, tables and constants.

It is the parts, each on a cache line; then a description of the module's names; then the place of
that description. Loading one takes LLVM's linker, but neither numba nor numpy.
"""

import marshal
from functools import cache
from types import SimpleNamespace
from typing import Any

from tui_bridge.support.compiled.calling import Kernel

Description = tuple[Any, ...]
"""A kind of value, and what `load_image` needs to make one."""
Span = tuple[int, int]

_CACHE_LINE = 64
_PLACE_BYTES = 8

# Other kernels hold addresses in these, which Python cannot see. So none is ever freed.
_loaded: list[object] = []


class Parts:
    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, part: bytes) -> Span:
        start = len(self._content)
        self._content += part + bytes(-len(part) % _CACHE_LINE)
        return start, start + len(part)

    def image(self, code: bytes, names: dict[str, Description]) -> bytes:
        description = marshal.dumps((self.add(code), names))
        return b"".join((self._content, description, len(self._content).to_bytes(_PLACE_BYTES)))


@cache
def llvm_binding() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm


def load_image(image: memoryview) -> SimpleNamespace:
    """Tables are `memoryview`s into the image, and a C function has only its `address`."""
    place = int.from_bytes(image[-_PLACE_BYTES:])
    code, names = marshal.loads(image[place:-_PLACE_BYTES])
    engine = _linked(bytes(image[slice(*code)]))
    _loaded.append((engine, image))

    def made(kind: str, *terms: Any) -> Any:
        match kind:
            case "tuple":
                return tuple(made(*part) for part in terms)
            case "dict":
                return {key: made(*item) for key, item in terms[0].items()}
            case "table":
                return image[slice(*terms[0])].cast(*terms[1:])
            case "c_function":
                return SimpleNamespace(address=engine.get_function_address(terms[0]))
            case "kernel":
                return Kernel(terms[0], engine.get_function_address(terms[0]), *terms[1:])
        return terms[0]

    return SimpleNamespace(**{name: made(*described) for name, described in names.items()})


def _linked(code: bytes) -> Any:
    llvm = llvm_binding()
    # The same choice of object format as numba's, which made the code: on Windows it is ELF.
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
