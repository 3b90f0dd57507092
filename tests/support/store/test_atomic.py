import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tui_bridge.support.errors import BridgeError
from tui_bridge.support.store.atomic import replacing, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_text_keeps_its_line_ends_and_folders_are_made(tmp_path):
    path = tmp_path / "new" / f"{'я' * 120}.pbn"
    write_atomically(path, "♠\r\n♥\n")
    assert path.read_bytes() == "♠\r\n♥\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("raised", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(28, "No space left"), BridgeError)],
)
def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, raised, seen):
    path = tmp_path / "a.pbn"
    path.write_text("old")
    with pytest.raises(seen), replacing(path) as stream:
        stream.write(b"half")
        raise raised
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_reader_never_sees_a_mixture_of_two_writers(tmp_path):
    path, contents = tmp_path / "a", [b"a" * 200_000, b"b" * 100_000]

    def write_and_read(content):
        write_atomically(path, content)
        return path.read_bytes() in contents

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(write_and_read, contents * 10))


@posix_only
def test_a_link_and_the_mode_of_its_target_stay(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    with replacing(link) as stream:
        stream.write(b"new")
    assert link.is_symlink() and target.read_text() == "new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        read = pool.submit(pipe.read_text)
        write_atomically(pipe, "through")
        assert read.result() == "through" and pipe.is_fifo()


@pytest.mark.parametrize("name", ["file/a", "folder", "x" * 300, "nul\0", "loop"])
@posix_only
def test_a_place_that_cannot_be_written_is_named(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(BridgeError) as caught:
        write_atomically(tmp_path / name, "text")
    assert caught.value.message.key == "support.cannot_write"
    assert caught.value.message.values["path"] == str(tmp_path / name)


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "a"
    path.write_text("old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # Root may write anything.
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(BridgeError):
        write_atomically(path, "new")
    assert path.read_text() == "old"
