import pytest

from tests.sheets import FRIDAY, PASS, WHIST
from tests.ui.driver import running
from tui_bridge.formats.sheets.sheet_file import read_sheet
from tui_bridge.game import Contract, Seat
from tui_bridge.game.scoring.outcomes import ContractOutcome
from tui_bridge.ui.sheet.book import SheetBook, book_of
from tui_bridge.ui.sheet.screen import enter_on_sheet


async def enter(ui, text):
    await ui.paste(text)
    await ui.press("enter")


def stored(path):
    return read_sheet(path.read_text(encoding="utf-8")).sheet


async def test_a_game_in_russian_is_typed_corrected_saved_and_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(language="russian", convention="leningrad") as ui:
        await ui.press("Z", "ctrl+n")
        await enter(ui, "Анна, Борис, Вера, [/x]")
        await ui.press("enter")
        (path,) = tmp_path.glob("пулька-*.txt")
        await enter(ui, "а 7ч вв 7 2 1")
        await enter(ui, "р 1 2 3 5")
        assert "Взяток должно быть 10" in ui.text() and len(stored(path).rows) == 1
        await ui.press("backspace", "4", "enter")
        assert stored(path).tally.mountain == [2, 4, 6, 8]
        assert "сдаёт Борис · распасы по 4" in ui.text()

        await ui.press("up", "up")
        await enter(ui, "б 8 пв 8")
        assert "Борис 8 (8), Вера пас, Анна вист" in ui.text()
        await ui.press("f8")
        assert stored(path).scores == (-6, 66, -30, -30) and "+66" in ui.text()
        await ui.press("ctrl+z", "f4", "enter")
    assert len(stored(path).rows) == 2
    assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
    book = SheetBook(pytest.fail)
    assert book.recover() and (book.value, book.path) == (stored(path), path)
    book.autosaver.finish()


async def test_a_file_with_a_bad_line_is_not_written_over(tmp_path):
    path = tmp_path / "friday.txt"
    path.write_text(text := FRIDAY + "Gleb 6 wp 6\n", encoding="utf-8")
    async with running() as ui:
        await ui.press("Z", "ctrl+o")
        await enter(ui, str(path))
        assert "Gleb" in ui.text()
        await ui.press("enter")
        await enter(ui, "b 6 pp")
        assert len(book_of(ui.app).value.rows) == 6
    assert path.read_text(encoding="utf-8") == text


async def test_a_deal_from_the_table_starts_a_sheet_in_any_language():
    outcome = ContractOutcome.of(Contract.parse("8S"), (8, 1, 1), (PASS, WHIST))
    async with running(language="pseudo") as ui:
        enter_on_sheet(ui.app, outcome, (Seat.SOUTH, Seat.WEST, Seat.EAST))
        await ui.settle()
        await ui.press("enter")
        assert book_of(ui.app).value.scores == (-8, 28, -20)
        assert ui.untranslated() == []
        await ui.press("escape")
        enter_on_sheet(ui.app, outcome, (Seat.SOUTH, Seat.NORTH, Seat.EAST))
        await ui.settle()
        await ui.press("enter")
        assert book_of(ui.app).value.scores == (-16, 56, -40)


async def test_with_no_sheet_the_hidden_line_takes_no_keys():
    async with running() as ui:
        await ui.press("Z", "tab", "ctrl+p", "escape", "7", "enter")
        ui.app.screen.action_enter()
        assert not ui.app.screen.query_one("Input").value and book_of(ui.app).value is None
