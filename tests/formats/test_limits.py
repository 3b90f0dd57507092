"""The limits on a title, a record and commentary."""

import io
import zipfile

import pytest

from tests.formats.samples import BTS, DEAL, LIN, PBN, clean, one, places, read
from tui_bridge.formats import limits, read_sources

PROSE = "A line about the club and its history, with no deal in it at all\n"


def filled(line, size):
    return line * (size // len(line))


@pytest.mark.parametrize("line", [PROSE, "word "])
@pytest.mark.parametrize("board", [PBN, DEAL])
def test_a_title_is_read_up_to_its_limit_and_refused_past_it(line, board, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_TITLE", limits.CHUNK + 5000)
    assert one(f"{filled(line, limits.LONGEST_TITLE - 1000)}\n\n{board}") == one(board)
    problems, faults = read(f"{filled(line, limits.LONGEST_TITLE + 1000)}\n\n{board}")
    assert (problems, places(faults)) == ([], [("formats.long_title", None)])


def test_a_long_text_in_a_folder_is_no_fault(tmp_path):
    (tmp_path / "a.pbn").write_text(PBN)
    (tmp_path / "history.txt").write_text(filled(PROSE, limits.LONGEST_TITLE + 1000))
    assert [found.problem for found in read_sources([tmp_path])] == [one(PBN)]


@pytest.fixture
def small_records(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_RECORD", 2 * limits.CHUNK)
    return 6 * limits.CHUNK


@pytest.mark.parametrize(
    ("board", "filling"),
    [
        (PBN, '[A "b"]\n'),
        (PBN, '[A "b"]'),
        (PBN, "{}\n"),
        (BTS, PROSE),
        (LIN, "nt|a|\n"),
        (LIN, "nt|a|"),
    ],
)
def test_a_record_past_the_limit_is_refused_and_the_one_before_is_kept(
    board, filling, small_records
):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("a", f"{board}\n{board}" + filled(filling, small_records))
    problems, faults = read(archive.getvalue())
    assert (problems, [fault.key for fault in faults]) == ([one(board)], ["formats.long_record"])


@pytest.mark.parametrize(
    "board", [f'[Deal "{DEAL}"]\n{{{PROSE * 40}}}\n\n', f"{DEAL}\n{PROSE * 40}\n"]
)
def test_a_long_file_of_short_records_is_read_whole(board, small_records, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_TITLE", limits.CHUNK)
    assert len(clean(filled(board, small_records))) == small_records // len(board)


def test_a_lin_file_of_one_long_line_is_read_whole(small_records):
    board = LIN.replace("\n", "") + f"nt|{PROSE.strip() * 40}|"
    assert clean(filled(board, small_records)) == [one(board)] * (small_records // len(board))


def test_an_endless_auction_costs_only_its_record():
    endless = PBN.replace("AP", filled("P ", limits.LONGEST_SECTION))
    problems, faults = read(f"{endless}\n{PBN}")
    assert (problems, places(faults)) == ([one(PBN)], [("formats.long_section", 8)])


def test_an_open_brace_does_not_make_one_record_of_a_long_file(small_records):
    board = f'[Deal "{DEAL}"]\n; {PROSE.strip() * 40}\n\n'
    problems, faults = read("{open\n" + filled(board, small_records))
    assert len(problems) == small_records // len(board)
    assert places(faults) == [("formats.open_comment", 1)]


@pytest.mark.parametrize(
    "text",
    [
        PBN.replace("1NT", "1NT {@}"),
        PBN.replace("CJ", "CJ {@}"),
        PBN.replace("1NT", "1NT =1=") + '[Note "1:@"]',
        PBN + "{After CJ: @}",
        LIN + "nt|@|",
        LIN.replace("mb|1N|", "mb|1N|an|@|"),
    ],
)
def test_commentary_on_a_move_is_read_up_to_its_limit(text):
    assert one(text.replace("@", "a" * limits.LONGEST_NOTE))
    faults = read(text.replace("@", "a" * (limits.LONGEST_NOTE + 1)))[1]
    assert [fault.key for fault in faults] == ["formats.long_note"]
