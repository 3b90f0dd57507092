import errno
import os

import pytest

from tests.ui.boards import ENDING, board_file, boards, numbers
from tests.ui.driver import running
from tui_bridge.formats import load
from tui_bridge.game import Seat, Tag
from tui_bridge.ui.files.dropped import dropped_paths


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "form",
    ["{0}/a b.pbn", "'{0}/a b.pbn' ", '"{0}/a b.pbn"', "{0}/a\\ b.pbn", "file://{0}/a%20b.pbn"],
)
def test_a_dropped_path_is_read_however_it_is_quoted(tmp_path, form):
    path = board_file(tmp_path / "a b.pbn", 1)
    assert dropped_paths(form.format(tmp_path)) == [path]
    assert dropped_paths("\n".join([form.format(tmp_path)] * 2)) == [path, path]


@pytest.mark.parametrize(
    "text", ["", "''", str(ENDING), "x" * 5000, "a\0b", "~nobody-here/x", "it's"]
)
def test_other_text_names_no_path(text):
    assert dropped_paths(text) == []


async def test_the_picker_opens_marked_files_a_folder_and_a_typed_path(tmp_path):
    for name, board in {"b10.pbn": 10, "b2.pbn": 2, "[b]/deep/x.bts": 7}.items():
        board_file(tmp_path / name, board)
    (tmp_path / "[b]" / "loop").symlink_to(tmp_path / "[b]")
    (tmp_path / "[b]" / "stray.bin").write_bytes(bytes(range(256)))
    async with running(boards(1)) as ui:
        await ui.burst("ctrl+o", "down", " ", " ", "enter")
        assert numbers(ui.session.entries) == [2, 10]
        await ui.burst("ctrl+o", "enter", "backspace", "ctrl+o")
        assert numbers(ui.session.entries) == [7]
        await ui.burst("ctrl+o", *"[b]/de", "tab", "enter")
        assert ui.session.paths == (tmp_path / "[b]/deep/x.bts",)


async def test_a_paste_adds_a_deal_or_opens_a_dropped_file(tmp_path):
    async with running(boards(1)) as ui:
        await ui.paste("https://www.bridgebase.com/tools/handviewer.html?n=sa&e=sk&s=sq&w=sj&b=9")
        await ui.paste("no deal here")
        assert numbers(ui.session.entries) == [1, 9]
        await ui.paste(f"'{board_file(tmp_path / 'a b.pbn', 5)}'")
        assert "unsaved" in ui.text()
        await ui.press("escape", "ctrl+q", "escape")
        assert numbers(ui.session.entries) == [1, 9]
        await ui.paste(f"'{tmp_path / 'a b.pbn'}'")
        await ui.press("enter", "enter")
        assert numbers(load("problems.pbn")) == [1, 9]
        assert numbers(ui.session.entries) == [5]


async def test_saving_asks_before_it_overwrites_a_change_on_disk(tmp_path):
    path = board_file(tmp_path / "a.txt", 1, 2, 3, format="pbn")
    async with running(paths=[path]) as ui:
        await ui.press("delete", "ctrl+s", "delete", "ctrl+s")
        assert '[Board "3"]' in path.read_text()
        assert (numbers(load(path)), ui.session.dirty) == ([3], False)
        board_file(path, 8, format="pbn")
        await ui.press("ctrl+z", "ctrl+s")
        assert "changed on disk" in ui.text()
        await ui.press("enter")
        await ui.burst(*"mine.pbn", "enter")
        assert (numbers(load(path)), numbers(load("mine.pbn"))) == ([8], [2, 3])


async def test_saving_asks_before_it_loses_unread_records_tags_or_recorded_play(tmp_path):
    path = board_file(tmp_path / "a.pbn", 1, tags=(Tag("Coach", "x"),))
    path.write_text(before := path.read_text() + '\n[Board "2"]\n[Deal "N:nonsense"]\n')
    async with running(paths=[path], autoplay=False) as ui:
        await ui.press("ctrl+s")
        assert "could not be read" in ui.text()
        await ui.press("escape", "f12")
        await ui.burst(*"b.lin", "enter")
        assert "all the same" in ui.text()
        await ui.press("n", "c", "a", "f12", "enter")
        await ui.burst(*"c", "enter")
        assert names_in(tmp_path) == ["a.pbn", "c.pbn"]
        assert (path.read_text(), load("c.pbn")[0].played) == (before, 1)


async def test_a_full_disk_leaves_the_old_file_and_the_edits(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = board_file(tmp_path / "a.pbn", 1, 2)
    async with running(paths=[path]) as ui:
        monkeypatch.setattr(os, "fsync", fail)
        await ui.press("delete", "ctrl+q", "enter")
        assert any(f"{path}: No space left" in notice for notice in ui.notices)
        assert ui.app.return_code is None
        assert (numbers(ui.session.entries), ui.session.dirty) == ([2], True)
        assert (numbers(load(path)), names_in(tmp_path)) == ([1, 2], ["a.pbn"])


async def test_export_and_copy(tmp_path):
    page = tmp_path / "problems.html"
    page.write_text("old")
    async with running(boards(1, 2, hidden=frozenset({Seat.WEST}))) as ui:
        await ui.burst("e", "down", "right", "down", *"Урок", "down", "down", "right", "enter")
        await ui.paste("problems.pdf")
        await ui.press("enter")
        assert "use .html" in ui.text()
        await ui.press("backspace", "backspace", "backspace", "backspace", "enter", "n")
        assert page.read_text() == "old"
        await ui.press("enter", "y")
        text = page.read_text()
        assert "<h1>Урок</h1>" in text
        assert text.count("Tricks: NS") == 2
        await ui.press("y", "right")
        assert "432" not in ui.text()
        await ui.press("enter")
        assert load(ui.app.clipboard)[0].deal == ENDING


async def test_the_converter_writes_one_file_or_one_for_each(tmp_path):
    board_file(tmp_path / "in/a.bts", 1, 2)
    board_file(tmp_path / "in/sub/b.bts", 3)
    (tmp_path / "in/bad.pbn").write_text('[Deal "N:x"]')
    async with running(boards(9)) as ui:
        await ui.act("file.convert")
        await ui.burst("ctrl+o", "ctrl+o", "ctrl+r", "enter")
        assert numbers(load("in.pbn")) == [1, 2, 3]
        await ui.burst("down", "right", "ctrl+r", *"out", "enter")
        assert [numbers(load(f"out/{name}.pbn")) for name in ("a", "sub/b")] == [[1, 2], [3]]
        assert "bad.pbn:1" in ui.text().replace("\n", "").replace("│", "")
        assert "Files written: 2" in ui.text()
        assert numbers(ui.session.entries) == [9]


async def test_every_word_of_the_screens_is_translated(tmp_path):
    async with running(boards(1, 2), language="pseudo") as ui:
        for action in ("edit.new", "edit.problem", "edit.auction", "file.export", "file.copy"):
            await ui.act(action)
            assert set(ui.untranslated()) <= {"xxx"}, action
            await ui.press("escape")


async def test_the_picker_reads_in_the_chosen_encoding_that_one_time(tmp_path):
    text = board_file(tmp_path / "club.pbn", 1).read_text().replace("[Deal ", "{Dvořák}\n[Deal ")
    (tmp_path / "club.pbn").write_bytes(text.encode("cp1250"))
    async with running(boards(1)) as ui:
        await ui.press("ctrl+o", "ctrl+t", "down", "down", "down", "enter", "enter")
        assert ui.session.entry.problem.comment == "Dvořák"
        await ui.press("ctrl+o", "enter")
        assert ui.session.entry.problem.comment == "Dvoøák"


async def test_a_file_opened_in_a_chosen_encoding_is_not_saved_over_unasked(tmp_path):
    text = board_file(tmp_path / "club.bts", 1).read_text().replace("comment ", "comment Мизер")
    (tmp_path / "club.bts").write_bytes(old := text.encode("cp1251"))
    async with running(boards(1)) as ui:
        await ui.press("ctrl+o", "ctrl+t", "down", "down", "down", "enter", "enter", "ctrl+s")
        assert len(ui.app.screen_stack) == 2
        assert (tmp_path / "club.bts").read_bytes() == old
