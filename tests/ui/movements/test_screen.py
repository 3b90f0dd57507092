from tests.movements.samples import MITCHELL, parse_movement, scrambled
from tests.ui.driver import running
from tui_bridge.movements.notation import format_movement


async def type_in(ui, text):
    await ui.press("M", "ctrl+e")
    await ui.paste(text)
    await ui.press("ctrl+s")


async def test_a_switch_changes_the_measures_and_can_be_undone():
    async with running() as ui:
        await type_in(ui, MITCHELL)
        assert "Qf 44.44" in ui.text()
        await ui.press("down", "right", "space")
        assert " 4- 2 C*" in ui.text() and "Qf 63.16 (+18.71)" in ui.text()
        await ui.press("u")
        assert " 2- 4 C" in ui.text() and "Qf 44.44" in ui.text()
        await ui.press("ctrl+r", "enter")
        assert "Qf 44.44 → " in ui.text() and "Optimal" in ui.text()


async def test_an_illegal_edit_is_marked_and_named():
    async with running() as ui:
        await type_in(ui, MITCHELL)
        await ui.press("enter", "ctrl+u")
        await ui.type("1-5 a")
        await ui.press("enter")
        assert "Round 1, table 2: pair 5 is already seated at table 1" in ui.text()
        assert " 2- 5 B!" in ui.text() and "Qf" not in ui.text()


async def test_make_print_save_and_deal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running() as ui:
        await ui.press("M", "ctrl+n", "enter")
        assert "Qf 100.00" in ui.text()
        await ui.press("e", "tab", "left", "enter", "enter")
        assert len((tmp_path / "movement-cards.csv").read_text().splitlines()) == 1 + 7 * 4
        await ui.press("ctrl+s", "enter")
        assert len(parse_movement((tmp_path / "movement.txt").read_text()).pairs) == 8
        await ui.press("ctrl+g", "enter")
        assert len(ui.session.entries) == 28


async def test_unsaved_work_outlives_the_app():
    async with running() as ui:
        await type_in(ui, MITCHELL)
    async with running() as ui:
        await ui.press("M")
        assert " 3- 4 B" in ui.text()
        await ui.press("ctrl+n")
        assert "not saved" in ui.text()


async def test_escape_stops_a_search_and_stays_on_the_screen():
    async with running() as ui:
        await type_in(ui, format_movement(scrambled(24, 12)))
        await ui.press("ctrl+r", "enter", wait=False)
        search = ui.app.jobs.get("movement.search")
        await ui.press("escape")
        assert search.latest.progress < 1
        assert "24 pairs" in ui.text() and "Trying" not in ui.text()


async def test_a_large_heat_map_scrolls_under_its_headings():
    async with running() as ui:
        await type_in(ui, format_movement(scrambled(30, 3)))
        await ui.press("tab", "z", "pagedown")
        view = ui.app.focused
        view.scroll_to(view.max_scroll_x, view.max_scroll_y, animate=False, immediate=True)
        await ui.settle()
        rows = [line.split() for line in ui.text().splitlines()]
        assert rows[4][-2:] == ["29", "30"]
        assert any(row[:1] == ["30"] and "·" in row for row in rows)


async def test_every_view_is_translated():
    async with running(language="pseudo") as ui:
        await type_in(ui, MITCHELL)
        for _ in range(8):
            await ui.press("v")
            assert set(ui.untranslated()) <= {"Qf"}


async def test_the_rounds_follow_the_pairs_until_they_are_typed():
    async with running() as ui:
        await ui.press("M", "ctrl+n", "9")
        assert "Rounds           9" in ui.text() and "Howell" in ui.text().partition("Rounds")[2]
        await ui.burst("down", "5", "up", "1", "0")
        assert "Rounds           5" in ui.text() and "Mitchell" in ui.text().partition("Rounds")[2]


async def test_enter_does_nothing_once_the_only_movement_is_undone():
    async with running() as ui:
        await type_in(ui, MITCHELL)
        await ui.press("u", "enter")
        assert ui.app.return_code is None and "Qf" not in ui.text()
