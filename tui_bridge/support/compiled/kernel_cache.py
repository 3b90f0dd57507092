"""Loading a module of numba kernels from the user's cache, and compiling it there if need be.

numba's own cache misses edits in other files and crashes on a damaged entry, and compiling holds
the GIL. So a child process compiles into a private folder, which is checksummed and then renamed
to a name that stands for the sources, the tools and the processor.
"""

import hashlib
import importlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import cache_folder, runtime_folder
from tui_bridge.support.stop import Stop

_ROOT = Path(__file__).resolve().parents[3]
_IMPORT = re.compile(r"^(?:from|import) (\w[\w.]*)", re.MULTILINE)
_LOCATOR = "tui_bridge.support.compiled.cache_locator.AnySourceFolder"
_CHECKSUM = "checksum"
_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_KEEP_DRAFT_SECONDS = 3600
_POLL_SECONDS = 0.01

_loads: dict[str, Future[ModuleType]] = {}
_compiling: set[str] = set()
_loads_lock = threading.Lock()
_import_lock = threading.Lock()


def load_kernels(module: str, stop: Stop | None = None) -> ModuleType:
    """Import a kernel module. A stop ends the wait, and the compiling goes on for the next caller.

    Kernel code imports other kernel code at its top level, and by its full name.
    """
    with _loads_lock:
        if module not in _loads:
            _loads[module] = Future()
            threading.Thread(target=_load, args=(module, _loads[module]), daemon=True).start()
        load = _loads[module]
    while not load.done():
        if stop:
            stop.check()
        wait([load], _POLL_SECONDS)
    return load.result()


def is_compiling() -> bool:
    """Whether kernels are being compiled now, which is worth a notice."""
    return bool(_compiling)


def _load(module: str, load: Future[ModuleType]) -> None:
    try:
        load.set_result(_import_cached(module, _sound_folder(module)))
    except BaseException as error:
        with _loads_lock:
            del _loads[module]
        load.set_exception(error)


def _import_cached(module: str, folder: Path) -> ModuleType:
    from numba.core import config

    with _import_lock:
        before = config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES
        config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = str(folder), _LOCATOR
        try:
            return importlib.import_module(module)
        finally:
            config.CACHE_DIR, config.CACHE_LOCATOR_CLASSES = before


def _sound_folder(module: str) -> Path:
    folder = _writable_home() / f"{module}-{_fingerprint(module)}"
    if _is_sound(folder):
        with suppress(OSError):
            os.utime(folder)
        return folder
    _compiling.add(module)
    try:
        return _build(module, folder)
    finally:
        _compiling.discard(module)


def _writable_home() -> Path:
    for find in (cache_folder, runtime_folder):
        try:
            home = find() / "kernels"
            home.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=home).close()
            return home
        except OSError as error:
            cause = str(error)
    raise BridgeError("support.cannot_compile", cause=cause)


def _fingerprint(module: str) -> str:
    import llvmlite.binding as llvm
    import numba
    import numpy

    switches = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    tools = (sys.version, numba.__version__, numpy.__version__, switches)
    digest = hashlib.sha256(repr((tools, llvm.get_host_cpu_name())).encode())
    with suppress(RuntimeError):
        digest.update(llvm.get_host_cpu_features().flatten().encode())
    for source in _sources_of(module):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _sources_of(module: str) -> list[Path]:
    """All that may be compiled into a module: its package, and whatever of ours that imports."""
    sources: set[Path] = set()
    ours, names = module.partition(".")[0], [module.rpartition(".")[0]]
    for name in names:
        path = _ROOT.joinpath(*name.split("."))
        for source in {*path.glob("*.py"), *path.parent.glob(f"{path.name}.py")} - sources:
            sources.add(source)
            imported = set(_IMPORT.findall(source.read_text("utf-8"))) - set(names)
            names += (other for other in imported if other.partition(".")[0] == ours)
    return sorted(sources)


def _checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for entry in sorted(folder.rglob("*.nb[ci]")):
        digest.update(entry.name.encode() + entry.read_bytes())
    return digest.hexdigest().encode()


def _is_sound(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _build(module: str, folder: Path) -> Path:
    _sweep(folder.parent)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        _compile_in_child(module, draft)
        (draft / _CHECKSUM).write_bytes(_checksum(draft))
        # Another process may have finished first; its folder is as good as ours.
        if not _is_sound(folder):
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    except OSError as error:
        if not _is_sound(folder):
            raise BridgeError("support.cannot_compile", cause=str(error)) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def _compile_in_child(module: str, draft: Path) -> None:
    script = Path(__file__).with_name("compile_child.py")
    with tempfile.TemporaryFile(dir=draft) as log:
        with subprocess.Popen(
            [sys.executable, "-P", str(script), str(_ROOT), module, str(os.getpid())],
            env={
                **os.environ,
                "NUMBA_CACHE_DIR": str(draft),
                "NUMBA_CACHE_LOCATOR_CLASSES": _LOCATOR,
            },
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as child:
            child.wait()
        if child.returncode:
            log.seek(0)
            cause = log.read().decode(errors="replace")[-2000:]
            raise BridgeError("support.cannot_compile", cause=cause)


def _sweep(home: Path) -> None:
    """Remove what earlier versions and interrupted compiles left behind."""
    for folder in home.iterdir():
        limit = _KEEP_DRAFT_SECONDS if folder.name.startswith("draft-") else _KEEP_UNUSED_SECONDS
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > limit:
                shutil.rmtree(folder)
