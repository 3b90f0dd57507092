"""The compile cache, on a tiny kernel package. Each load is a process, as each start is."""

import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from tests.waiting import wait_until
from tui_bridge.support.compiled import kernel_cache
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import runtime_folder
from tui_bridge.support.stop import Stop, Stopped

ENTRY = """
from tiny.helper import amount
from tui_bridge.support.compiled.jit import kernel

@kernel("int64(int64)")
def add(number):
    return number + amount()
"""
HELPER = """
from tui_bridge.support.compiled.jit import inlined

@inlined
def amount():
    return {}
"""
# It prints the sum, and whether the machine code came from the cache.
LOAD = """
import pathlib, sys
from tui_bridge.support.compiled import kernel_cache
kernel_cache._ROOT = pathlib.Path(sys.argv[1])
sys.path.insert(0, sys.argv[1])
add = kernel_cache.load_kernels("tiny.entry").add
print(add(1), len(add.stats.cache_hits))
"""
WAITING = """
import os, pathlib, time
here = pathlib.Path(__file__).parent
(here / f"{os.getpid()}.pid").touch()
while not (here / "go").exists():
    time.sleep(0.02)
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setenv("TUI_BRIDGE_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "tiny"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "entry.py").write_text(ENTRY)
    (folder / "helper.py").write_text(HELPER.format(10))
    return folder


@pytest.fixture
def loaded_here(package, monkeypatch):
    """For what needs no compiling, and so no process of its own."""
    monkeypatch.setattr(kernel_cache, "_ROOT", package.parent)
    monkeypatch.setattr(kernel_cache, "_loads", {})
    monkeypatch.syspath_prepend(package.parent)
    yield
    for name in ("tiny", "tiny.entry"):
        sys.modules.pop(name, None)


def start_loading(package):
    command = [sys.executable, "-c", LOAD, package.parent]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def sum_from(process):
    total, hits = map(int, process.communicate(timeout=600)[0].split())
    assert hits == 1
    return total


def cached(package):
    return sorted((package.parent / "cache" / "kernels").iterdir())


def test_the_cache_is_shared_kept_mended_and_follows_the_sources(package):
    at_once = [start_loading(package) for _ in range(2)]
    assert [sum_from(process) for process in at_once] == [11, 11]
    (folder,) = cached(package)
    (code,) = folder.rglob("*.nbc")

    written = code.stat().st_mtime_ns
    assert sum_from(start_loading(package)) == 11
    assert code.stat().st_mtime_ns == written

    code.write_bytes(code.read_bytes()[:200])
    assert sum_from(start_loading(package)) == 11
    assert cached(package) == [folder] and code.stat().st_size > 200

    # numba's own cache would miss this, as the kernel's own file is the same.
    (package / "helper.py").write_text(HELPER.format(200))
    assert sum_from(start_loading(package)) == 201


def test_the_cache_follows_sources_that_are_imported_from_another_package(package, loaded_here):
    (kernels := package / "kernels").mkdir()
    (package / "entry.py").rename(kernels / "entry.py")
    (package / "helper.py").write_text("from tiny.rules import deep")
    (package / "rules").mkdir()
    seen = set()
    for amount in (1, 2):
        (package / "rules" / "deep.py").write_text(HELPER.format(amount))
        (package / "unused.py").write_text(HELPER.format(amount))
        seen.add(kernel_cache._fingerprint("tiny.kernels.entry"))
    (package / "unused.py").unlink()
    assert len(seen) == 2 and kernel_cache._fingerprint("tiny.kernels.entry") in seen


def test_a_copy_of_the_sources_elsewhere_compiles_nothing(package):
    def files():
        return {path: path.read_bytes() for path in (package.parent / "cache").rglob("*.nb?")}

    assert sum_from(start_loading(package)) == 11
    before = files()
    # As after a fresh install, the files are newer too.
    copy = shutil.copytree(package, package.parent / "other" / "tiny", copy_function=shutil.copy)
    assert sum_from(start_loading(copy)) == 11
    assert files() == before


@pytest.fixture
def temporary(package, monkeypatch):
    """The user's runtime folder, where the cache folder cannot be made."""
    (package.parent / "cache").touch()
    (folder := package.parent / "temporary").mkdir()
    folder.chmod(0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    return folder


def test_with_no_cache_folder_the_kernels_are_kept_in_a_temporary_one(package, temporary):
    assert sum_from(start_loading(package)) == 11
    assert any(temporary.rglob("*.nbc"))
    assert not any(package.rglob("*.nb?"))


def test_with_no_folder_to_write_in_the_cause_is_told(package, temporary, loaded_here):
    (runtime_folder() / "kernels").touch()
    with pytest.raises(BridgeError) as caught:
        kernel_cache.load_kernels("tiny.entry")
    assert str(temporary) in caught.value.message.values["cause"]


def test_the_compiling_child_ends_with_its_parent(package):
    (package / "entry.py").write_text(WAITING)
    with start_loading(package) as parent:
        wait_until(lambda: any(package.glob("*.pid")))
        child = psutil.Process(int(next(package.glob("*.pid")).stem))
        parent.kill()
    try:
        assert child.pid != parent.pid
        wait_until(lambda: _has_ended(child))
    finally:
        (package / "go").touch()


def test_the_compiling_child_has_no_input_to_wait_on(package, loaded_here):
    (package / "entry.py").write_text(
        "import os\n"
        f"if os.getpid() != {os.getpid()}:\n"
        "    assert os.path.samestat(os.fstat(0), os.stat(os.devnull))\n"
        "answer = 42"
    )
    assert kernel_cache.load_kernels("tiny.entry").answer == 42


def test_a_stop_ends_the_wait_and_the_compiling_goes_on(package, loaded_here):
    (package / "entry.py").write_text(WAITING)
    stop = Stop()
    stop.set()
    with pytest.raises(Stopped):
        kernel_cache.load_kernels("tiny.entry", stop)
    wait_until(lambda: any(package.glob("*.pid")))
    assert kernel_cache.is_compiling()
    (package / "go").touch()
    assert kernel_cache.load_kernels("tiny.entry").here == package
    assert len(list(package.glob("*.pid"))) == 2  # One child, and this process.


def test_a_failed_compile_gives_its_cause_and_may_be_tried_again(package, loaded_here):
    (package / "entry.py").write_text("raise ValueError('no such luck')")
    with pytest.raises(BridgeError, match="no such luck"):
        kernel_cache.load_kernels("tiny.entry")
    assert cached(package) == []
    (package / "entry.py").write_text("answer = 42")
    assert kernel_cache.load_kernels("tiny.entry").answer == 42


def test_what_has_long_lain_unused_is_swept_away(package, loaded_here):
    (package / "entry.py").write_text("")
    ages_in_hours = {"old": 24 * 40, "recent": 24, "draft-old": 2, "draft-running": 0}
    for name, hours in ages_in_hours.items():
        (folder := package.parent / "cache" / "kernels" / name).mkdir(parents=True)
        os.utime(folder, (time.time() - hours * 3600,) * 2)
    kernel_cache.load_kernels("tiny.entry")
    assert {folder.name for folder in cached(package)} & set(ages_in_hours) == {
        "recent",
        "draft-running",
    }


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
