"""Making numba compile a module's kernels as one program.

Left alone, numba optimises each step and makes machine code of it, then copies it into each caller
and does both again. Here a step is only lowered to LLVM's text, and `linking` optimises once.
"""

from collections.abc import Iterator
from typing import Any

from numba.core import codegen
from numba.core.callconv import CPUCallConv
from numba.core.registry import cpu_target


class _Library(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Keeps a function's code as it was lowered, and knows what that calls."""

    def __init__(self, owner: Any, name: str) -> None:
        codegen.CodeLibrary.__init__(self, owner, name)
        self.modules: list[Any] = []
        self._linking_libraries: list[_Library] = []

    def add_ir_module(self, module: Any) -> None:
        self.modules.append(module)

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


def lowered_modules(libraries: list[Any]) -> Iterator[Any]:
    """The code of some compiled functions and of all that they call, without numba's runtime."""
    waiting, seen = list(libraries), set()
    for library in waiting:
        if library not in seen and library.name != "nrt":
            seen.add(library)
            waiting += library._linking_libraries
            yield from library.modules


def target_machine() -> Any:
    """This processor, or the one that numba's environment variables name."""
    return cpu_target.target_context.codegen()._tm


def compile_as_one() -> None:
    """After this, nothing that numba compiles in this process can be run but through an image."""
    codegen.JITCPUCodegen._library_class = _Library
    codegen.JITCPUCodegen.set_env = _nothing
    # An exception's class and text need the interpreter. The status alone tells of a failure.
    CPUCallConv.set_static_user_exc = CPUCallConv.set_dynamic_user_exc = _nothing


def _nothing(*_arguments: Any, **_named: Any) -> None:
    pass
