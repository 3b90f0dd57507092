import pytest

from tests.evenings import blank, entered, filled
from tests.movements.samples import MITCHELL
from tests.ui.driver import running
from tui_bridge.analysis.evening.lines import Spot, spots
from tui_bridge.formats import read_sources
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.game import Deal, Problem
from tui_bridge.ui.evening.scorebook import Scorebook


def stored(path):
    return read_evening(read_sources([path])).event


def scores(path):
    return [[r.score(board.vulnerable) for r in board.results] for board in stored(path).boards]


def recovered(warn=pytest.fail):
    book = Scorebook(warn)
    book.recover()
    return book


def following(path, event, warn=pytest.fail):
    path.write_bytes(content := evening_bytes(event))
    book = recovered(warn)
    book.start(event, path)
    book.follow(path, content)
    return book


async def enter(ui, *lines):
    for line in lines:
        await ui.paste(str(line))
        await ui.press("enter")


async def test_from_a_movement_names_and_results_go_to_the_file_as_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "evening.pbn"
    async with running() as ui:
        await ui.press("M", "ctrl+e")
        await ui.paste(MITCHELL)
        await ui.press("ctrl+s", "s", "enter", "enter")
        await enter(ui, "Ann [b]& Bob")
        await ui.press("f2")
        await ui.burst(*"4s n +1", "enter", *"-50", "enter", *"620", "enter")
        assert "cannot score 620" in ui.text() and scores(path)[0] == [450, -50, None]
        await enter(ui, "pass")
        assert "Board 2 · Dealer East" in ui.text() and "100.00 1 Ann [b]& Bob" in ui.text()
        assert "78 results missing: board 2–27" in ui.text()
        await enter(ui, "r2", "3ntx e -2")
        assert "Round 2" in ui.text() and scores(path)[9] == [None, 500, None]
        await ui.press("ctrl+z", "ctrl+z")
        assert scores(path)[0] == [450, -50, None] and "Board 1, 2 v 6" in ui.text()


async def test_a_match_is_scored_and_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running() as ui:
        await ui.press("D", "ctrl+n", "down", "enter")
        await ui.burst("down", *"Oaks", "down", *"Elms", "enter")
        await ui.press("enter")
        await enter(ui, "4s n =", "4s n -1")
        assert "Oaks 10" in ui.text() and "Elms 0" in ui.text()
        await ui.press("f4", "down", "left", "enter", "enter")
    assert "Oaks 10 – Elms 0" in (tmp_path / "evening-results.txt").read_text()


async def test_an_evening_is_reopened_given_its_deals_and_finished(tmp_path):
    (path := tmp_path / "club.pbn").write_bytes(
        evening_bytes(entered(filled(blank()), Spot(0, 1), "-"))
    )
    solid = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    async with running([Problem(solid, 1)]) as ui:
        await ui.press("D", "ctrl+o")
        await enter(ui, path)
        await ui.press("f3", "enter")
        assert "No deal was found for board 2–6" in ui.text()
        await ui.press("enter")
        await enter(ui, "7s e =")
        assert ui.text().count("Wrong declarer?") == 1 and "Every result is in" in ui.text()
    assert scores(path)[0][1] == -1510 and stored(path).boards[0].problem.deal == solid


async def test_a_file_that_holds_more_is_not_written_to_unasked(tmp_path):
    text = evening_bytes(filled(blank())).replace(b" 4S ", b" 9Z ", 1)
    (path := tmp_path / "other.pbn").write_bytes(text)
    async with running() as ui:
        await ui.press("D", "ctrl+o")
        await enter(ui, path)
        assert "stays as it is" in ui.text() and "9Z" in ui.text()
        await ui.press("enter")
        await enter(ui, "7nt n =")
        assert "* Thursday" in ui.text()
    assert path.read_bytes() == text


async def test_every_word_on_the_screen_is_translated(tmp_path):
    async with running(language="pseudo") as ui:
        ui.app.kept(Scorebook, recovered).start(entered(blank(), Spot(0, 0), "435!"))
        await ui.press("D", "f6", "tab")
        assert set(ui.untranslated()) <= {"Thursday"}


def test_an_unfinished_evening_is_back_with_its_file_after_a_kill(tmp_path):
    book = following(path := tmp_path / "club.pbn", blank())
    book.edit(entered(book.value, Spot(0, 0), "420"))
    book.autosaver.finish()
    # The file was written once more before the kill, and the copy was not.
    path.write_bytes(evening_bytes(entered(book.value, Spot(0, 1), "450")))
    book = recovered()
    assert (book.path, book.is_unsaved) == (path, False)
    book.edit(entered(book.value, Spot(0, 2), "480"))
    assert scores(path)[0] == [420, 450, 480]
    book.edit(filled(book.value))
    book.autosaver.finish()
    assert recovered().value is None


def test_a_file_changed_by_another_is_left_and_the_entries_are_still_kept(tmp_path):
    book = following(path := tmp_path / "club.pbn", blank(), (warnings := []).append)
    path.write_text("another's")
    book.edit(event := filled(book.value))
    book.autosaver.finish()
    assert path.read_text() == "another's" and [w.key for w in warnings] == ["evening.file_changed"]
    book = recovered()
    assert book.is_unsaved and list(spots(book.value)) == list(spots(event))


async def test_with_no_evening_the_hidden_line_takes_no_keys():
    async with running() as ui:
        await ui.press("D", "tab", "ctrl+p", "escape", "7", "enter")
        ui.app.screen.action_enter()
        assert not ui.app.screen.query_one("Input").value
