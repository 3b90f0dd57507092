"""A name for all that a kernel module's machine code depends on."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec, source_hash
from pathlib import Path

from tui_bridge.support.compiled.image import llvm_binding

_IMPORT = re.compile(rb"\n(?:from|import) (\w[\w.]*)")
_STORED_ARRAYS = re.compile(rb'stored_arrays\("([^"]+)"\)')
_ZIP_DIRECTORY_BYTES = 1 << 14


def fingerprint(root: Path, module: str) -> str:
    sources = b"".join(_sources_of(root, module))
    arrays = [_directory(root / path.decode()) for path in _STORED_ARRAYS.findall(sources)]
    setting = repr((module, _tools(), _processor())).encode()
    return source_hash(b"".join((setting, sources, *arrays, *_compiler()))).hex()


def _directory(arrays: Path) -> bytes:
    """The end of a zip file, which has a checksum of each member."""
    with arrays.open("rb") as stored:
        stored.seek(max(arrays.stat().st_size - _ZIP_DIRECTORY_BYTES, 0))
        return stored.read()


def _tools() -> object:
    import llvmlite

    numba = find_spec("numba")
    assert numba and numba.origin
    release = Path(numba.origin).with_name("_version.py").read_bytes()
    switches = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    return sys.version, llvmlite.__version__, release, switches


def _processor() -> object:
    llvm, features = llvm_binding(), ""
    with suppress(RuntimeError):
        features = llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features


@cache
def _compiler() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]


def _sources_of(root: Path, module: str) -> list[bytes]:
    """All that may be compiled into a module: its package, and whatever of ours that imports."""
    sources: dict[str, bytes] = {}
    ours, names = module.partition(".")[0], [module.rpartition(".")[0]]
    for name in names:
        path = root.joinpath(*name.split("."))
        for file in path.glob("*.py") if path.is_dir() else [path.with_suffix(".py")]:
            if str(file) not in sources and file.exists():
                source = sources[str(file)] = file.read_bytes()
                imported = {found.decode() for found in _IMPORT.findall(b"\n" + source)}
                names += (other for other in imported - set(names) if other.split(".")[0] == ours)
    return [sources[file] for file in sorted(sources)]
