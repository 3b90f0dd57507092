"""Loading a module of numba kernels from the user's cache, and compiling it there if need be.

A child process imports the module and makes an image of it, so this one never imports numba. The
image is kept under its fingerprint, and ends in a checksum of both: a file that was damaged, or
made for other sources or another processor, is never run.
"""

import os
import sys
import threading
import time
import zlib
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import cache_folder, runtime_folder
from tui_bridge.support.stop import Stop

Kernels = SimpleNamespace
"""The public names of an entry module, as `load_image` gives them."""

_ROOT = Path(__file__).resolve().parents[3]
_CHECKSUM_BYTES = 4
_KEEP_UNUSED_SECONDS = 30 * 24 * 3600
_KEEP_DRAFT_SECONDS = 3600
_POLL_SECONDS = 0.01

_loads: dict[str, Future[Kernels]] = {}
_compiling: set[str] = set()
_loads_lock = threading.Lock()


def load_kernels(module: str, stop: Stop | None = None) -> Kernels:
    """A stop ends the wait, and the compiling goes on for the next caller.

    Kernel code imports other kernel code at its top level, and by its full name.
    """
    load = start_loading(module)
    while not load.done():
        if stop:
            stop.check()
        wait([load], _POLL_SECONDS)
    return load.result()


def start_loading(module: str) -> Future[Kernels]:
    """For kernels that are sure to be needed soon: another core can compile them meanwhile."""
    with _loads_lock:
        if module not in _loads:
            _loads[module] = Future()
            threading.Thread(target=_load, args=(module, _loads[module]), daemon=True).start()
        return _loads[module]


def is_compiling() -> bool:
    """Whether kernels are being compiled now, which is worth a notice."""
    return bool(_compiling)


def _load(module: str, load: Future[Kernels]) -> None:
    try:
        from tui_bridge.support.compiled.fingerprint import fingerprint
        from tui_bridge.support.compiled.image import load_image

        file = _writable_home() / f"{module}-{fingerprint(_ROOT, module)}"
        load.set_result(load_image(_sound_image(file) or _built_image(module, file)))
    except BaseException as error:
        with _loads_lock:
            del _loads[module]
        load.set_exception(error)


def _writable_home() -> Path:
    for find in (cache_folder, runtime_folder):
        try:
            home = find() / "kernels"
            home.mkdir(parents=True, exist_ok=True)
            if os.access(home, os.W_OK):
                return home
            cause = str(home)
        except OSError as error:
            cause = str(error)
    raise BridgeError("support.cannot_compile", cause=cause)


def _checksum(file: Path, image: bytes | memoryview) -> bytes:
    return zlib.crc32(image, zlib.crc32(file.name.encode())).to_bytes(_CHECKSUM_BYTES)


def _sound_image(file: Path) -> memoryview | None:
    """The image is read into memory of our own, where no later change to the file can reach it."""
    from tui_bridge.support.compiled.memory import pages

    try:
        with file.open("rb") as stored:
            content = pages(os.fstat(stored.fileno()).st_size or 1)
            stored.readinto(content)
    except OSError:
        return None
    image = content[:-_CHECKSUM_BYTES]
    if content[-_CHECKSUM_BYTES:] != _checksum(file, image):
        return None
    with suppress(OSError):
        os.utime(file)
    return image


def _built_image(module: str, file: Path) -> memoryview:
    _compiling.add(module)
    draft = file.with_name(f"draft-{os.urandom(8).hex()}")
    try:
        _sweep(file.parent)
        image = _compiled_in_child(module)
        draft.write_bytes(image + _checksum(file, image))
        draft.replace(file)
        cause = str(file)
    except OSError as error:
        cause = str(error)
    finally:
        _compiling.discard(module)
        with suppress(OSError):
            draft.unlink()
    # If we could not replace the file, another process may have it open; its image is as good.
    if sound := _sound_image(file):
        return sound
    raise BridgeError("support.cannot_compile", cause=cause)


def _compiled_in_child(module: str) -> bytes:
    import subprocess

    script = Path(__file__).with_name("compile_child.py")
    child = subprocess.run(
        [sys.executable, "-P", str(script), str(_ROOT), module, str(os.getpid())],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # Its idle threads would spin.
        stdin=subprocess.DEVNULL,
        capture_output=True,
        start_new_session=True,
        check=False,
    )
    if child.returncode:
        cause = child.stderr.decode(errors="replace")[-2000:]
        raise BridgeError("support.cannot_compile", cause=cause)
    return child.stdout


def _sweep(home: Path) -> None:
    """Remove what earlier versions and interrupted compiles left behind."""
    import shutil

    for entry in home.iterdir():
        limit = _KEEP_DRAFT_SECONDS if entry.name.startswith("draft-") else _KEEP_UNUSED_SECONDS
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > limit:
                (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
