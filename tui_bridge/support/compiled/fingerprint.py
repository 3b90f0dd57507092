"""A name for all that a kernel module's machine code depends on."""

import hashlib
import os
import re
import sys
import zlib
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tui_bridge.support.compiled.image import llvm_binding

_IMPORT = re.compile(rb"\n(?:from|import) (\w[\w.]*)")
_STORED_ARRAYS = re.compile(rb'stored_arrays\("([^"]+)"\)')


def fingerprint(root: Path, module: str) -> str:
    digest = hashlib.sha256(repr((module, _tools(), _processor())).encode())
    sources = _sources_of(root, module)
    for source in (*sources, *_compiler()):
        digest.update(source)
    for path in _STORED_ARRAYS.findall(b"".join(sources)):
        digest.update(zlib.crc32((root / path.decode()).read_bytes()).to_bytes(4))
    return digest.hexdigest()[:16]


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
