"""The compile cache, on a tiny kernel package. Each load is a process, as each start is."""

import os
import shutil
import subprocess
import sys
import time
from itertools import count

import llvmlite
import psutil
import pytest

from tests.waiting import wait_until
from tui_bridge.support.compiled import fingerprint, kernel_cache
from tui_bridge.support.compiled.image import Parts, llvm_binding
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.folders import runtime_folder
from tui_bridge.support.stop import Stop, Stopped

llvm = llvm_binding()
HOST_FEATURES = llvm.get_host_cpu_features
NO_CODE = (
    llvm.Target.from_triple(llvm.get_process_triple())
    .create_target_machine(jit=True)
    .emit_object(llvm.parse_assembly(""))
)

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
# It prints the sum, and how many of numba and numpy it imported.
LOAD = """
import pathlib, sys
from tui_bridge.support.compiled import kernel_cache
kernel_cache._ROOT = pathlib.Path(sys.argv[1])
add = kernel_cache.load_kernels("tiny.entry").add
print(add(1), len({"numba", "numpy"} & set(sys.modules)))
"""
WAITING = """
import os, pathlib, time
here = pathlib.Path(__file__).parent
(here / f"{os.getpid()}.pid").touch()
while not (here / "go").exists():
    time.sleep(0.02)
answer = 42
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
    """For what needs no process of its own."""
    monkeypatch.setattr(kernel_cache, "_ROOT", package.parent)
    monkeypatch.setattr(kernel_cache, "_loads", {})


def start_loading(package):
    command = [sys.executable, "-c", LOAD, package.parent]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def sum_from(process):
    total, imported = map(int, process.communicate(timeout=600)[0].split())
    assert imported == 0
    return total


def cached(package):
    return sorted((package.parent / "cache" / "kernels").iterdir())


def test_the_cache_is_shared_kept_and_follows_the_sources(package):
    at_once = [start_loading(package) for _ in range(2)]
    assert [sum_from(process) for process in at_once] == [11, 11]
    (image,) = cached(package)

    written = image.stat().st_ino
    # As after a fresh install, the files are elsewhere and newer.
    copy = shutil.copytree(package, package.parent / "other" / "tiny", copy_function=shutil.copy)
    assert sum_from(start_loading(copy)) == 11
    assert cached(package) == [image] and image.stat().st_ino == written

    (package / "helper.py").write_text(HELPER.format(200))
    assert sum_from(start_loading(package)) == 201


@pytest.fixture
def load_anew(package, loaded_here, monkeypatch):
    """Loads as a new process would. An image's `build` tells which compile it came from."""
    builds = count(1)

    def compiled(module):
        parts = Parts()
        parts.add(bytes(1000))
        return parts.image(NO_CODE, {"build": ("constant", next(builds))})

    def load():
        kernel_cache._loads.clear()
        return kernel_cache.load_kernels("tiny.entry").build

    monkeypatch.setattr(kernel_cache, "_compiled_in_child", compiled)
    assert (load(), load()) == (1, 1)
    return load


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(lambda image: b"", id="empty"),
        pytest.param(lambda image: image[:3], id="shorter than a checksum"),
        pytest.param(lambda image: image[: len(image) // 2], id="half"),
        pytest.param(lambda image: image[:-1], id="a byte short"),
        pytest.param(lambda image: bytes(len(image)), id="zeroed"),
        pytest.param(lambda image: image[:500] + b"\1" + image[501:], id="one bit"),
    ],
)
def test_a_damaged_image_is_rebuilt(package, load_anew, damaged):
    (image,) = cached(package)
    image.write_bytes(damaged(image.read_bytes()))
    assert (load_anew(), load_anew()) == (2, 2)
    assert cached(package) == [image]


def without_a_feature():
    features = HOST_FEATURES()
    features[next(name for name in features if features[name])] = False
    return features


@pytest.mark.parametrize(
    ("owner", "name", "other"),
    [
        (llvm, "get_host_cpu_name", lambda: "another"),
        (llvm, "get_host_cpu_features", without_a_feature),
        (llvmlite, "__version__", "0.1"),
        (sys, "version", "3.0"),
        (fingerprint, "_compiler", lambda: [b"an older compile child"]),
        (fingerprint, "_sources_of", lambda root, module: [b"an older kernel"]),
    ],
)
def test_a_foreign_or_stale_image_is_not_run_even_under_our_name(
    package, load_anew, owner, name, other
):
    (ours,) = cached(package)
    with pytest.MonkeyPatch.context() as elsewhere:
        elsewhere.setattr(owner, name, other)
        assert load_anew() == 2
    assert load_anew() == 1
    (theirs,) = set(cached(package)) - {ours}
    theirs.replace(ours)
    assert load_anew() == 3


def test_the_cache_follows_stored_arrays(package, load_anew):
    (package / "helper.py").write_text('WEIGHTS = stored_arrays("tiny/weights.npz")')
    for build, content in enumerate((b"first fit", b"later fit"), 2):
        (package / "weights.npz").write_bytes(content)
        assert (load_anew(), load_anew()) == (build, build)


def test_the_cache_follows_sources_that_are_imported_from_another_package(package, loaded_here):
    (kernels := package / "kernels").mkdir()
    (package / "entry.py").rename(kernels / "entry.py")
    (package / "helper.py").write_text("from tiny.rules import deep")
    (package / "rules").mkdir()
    seen = set()
    for amount in (1, 2):
        (package / "rules" / "deep.py").write_text(HELPER.format(amount))
        (package / "unused.py").write_text(HELPER.format(amount))
        seen.add(fingerprint.fingerprint(package.parent, "tiny.kernels.entry"))
    (package / "unused.py").unlink()
    assert len(seen) == 2 and fingerprint.fingerprint(package.parent, "tiny.kernels.entry") in seen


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
    assert any(temporary.rglob("tiny.entry-*"))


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
        "print('This must not spoil the image.')\n"
        "assert os.path.samestat(os.fstat(0), os.stat(os.devnull))\n"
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
    assert kernel_cache.load_kernels("tiny.entry").answer == 42
    assert len(list(package.glob("*.pid"))) == 1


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
    (old_image := folder.with_name("old-image")).touch()
    os.utime(old_image, (0, 0))
    kernel_cache.load_kernels("tiny.entry")
    assert not old_image.exists()
    assert {folder.name for folder in cached(package)} & set(ages_in_hours) == {
        "recent",
        "draft-running",
    }


def _has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
