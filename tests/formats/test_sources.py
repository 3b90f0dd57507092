"""Files, folders and limits."""

import os
import zipfile
from pathlib import Path

import pytest

from tests.formats.samples import DEAL, LIN, LINK, PBN
from tui_bridge.formats import Entry, limits, load, read_file_text, read_sources, read_text
from tui_bridge.formats.batch import own_targets
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped


def outline(*sources):
    """The name of each problem's file, and the key of each fault."""
    results = read_sources(sources)
    return [Path(r.file or "typed").name if isinstance(r, Entry) else r.key for r in results]


def test_a_folder_loads_what_it_can_in_name_order(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    (tmp_path / "b" / "dangling.pbn").symlink_to(tmp_path / "nowhere")
    (tmp_path / "b" / "lin.dat").write_text(LIN)
    (tmp_path / "a.pbn").write_text(PBN)
    (tmp_path / "c.txt").write_text(DEAL)
    (tmp_path / "d.pbn").write_text("Nothing here")
    (tmp_path / "._a.pbn").write_bytes(b"\0\5\26\7")
    (tmp_path / "notes.txt").write_text("Nothing here")
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)) * 9)
    os.mkfifo(tmp_path / "pipe")
    assert outline(tmp_path) == ["a.pbn", "lin.dat", "c.txt", "formats.no_problems"]


def test_a_string_may_be_a_deal_or_a_link(tmp_path):
    assert outline(DEAL, LINK, "gone.pbn", str(tmp_path)) == [
        *("typed", "typed", "formats.no_such_file", "formats.no_problems")
    ]
    with pytest.raises(BridgeError, match="no_such_file"):
        load(DEAL, "gone.pbn")


def test_a_zip_is_read_like_a_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("two.lin", LIN)
        archive.writestr("one.pbn", PBN)
    assert outline(tmp_path) == ["one.pbn", "two.lin"]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "huge.pbn"
    path.write_text(PBN)
    os.truncate(path, limits.MOST_BYTES + 1)
    assert outline(path) == ["formats.too_big"]
    with pytest.raises(BridgeError, match="too_big"):
        read_file_text(path)


def test_records_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PROBLEMS", 2)
    assert outline(f"{PBN}\n" * 5) == ["typed", "typed", "formats.too_many"]


def test_reading_can_be_stopped():
    stop = Stop()
    results = read_text(f"{PBN}\n" * 3, stop=stop)
    next(results)
    stop.set()
    with pytest.raises(Stopped):
        next(results)


def test_own_targets_overwrite_neither_each_other_nor_a_source(tmp_path):
    for name in ("a.bts", "a.lin", "b.pbn", "photo.jpg"):
        (tmp_path / name).touch()
    pairs = own_targets([tmp_path], tmp_path, ".pbn")
    assert [target.name for _, target in pairs] == ["a.pbn", "a-2.pbn", "b-2.pbn"]


def test_a_zip_names_its_bad_members_and_loads_the_others(tmp_path):
    path = tmp_path / "all.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("damaged.pbn", PBN)
        archive.writestr("empty.pbn", "Nothing here")
        archive.writestr(".old/hidden.pbn", PBN)
        archive.writestr("notes.txt", "Nothing here")
        archive.writestr("sound.lin", LIN)
    data = path.read_bytes()
    path.write_bytes(data[:60] + b"\xff" * 10 + data[70:])
    assert outline(path) == ["formats.bad_zip", "formats.no_problems", "sound.lin"]
