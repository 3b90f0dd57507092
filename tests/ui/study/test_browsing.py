from dataclasses import replace

from tests.study.positions import THROW_IN
from tests.ui.driver import running
from tui_bridge.formats import write_file
from tui_bridge.study.finding import Filters
from tui_bridge.study.library import own_folder
from tui_bridge.study.progress import Result

PLAIN = replace(THROW_IN, task=None)


def test_every_filter_lets_through_just_its_own():
    results = {THROW_IN.task.id: Result.HELPED}
    fitting = {"game": "bridge", "cards": 3, "theme": "throw-in", "grade": 1, "solved": True}
    others = {"game": "preferans", "cards": 4, "theme": "duck", "grade": 2, "solved": False}
    assert Filters(**fitting).admit(THROW_IN, results)
    for name, value in others.items():
        assert not Filters(**fitting | {name: value}).admit(THROW_IN, results)


async def test_the_list_follows_the_cursor_and_the_search():
    problems = [replace(PLAIN, board=n, comment=f"[b]note{n % 1000}x") for n in range(1, 5001)]
    async with running(problems) as ui:
        await ui.press("/")
        await ui.type("NOTE777x")
        assert "Found: 5 of 5000" in ui.text()
        await ui.press("enter", "down")
        assert ui.session.problem.board == 1777
        await ui.press("escape", "end")
        assert ui.session.problem.board == 5000
        assert "5000/5000" in ui.text()
        ui.session.delete(4999)
        await ui.press("p")
        assert "4998/4999" in ui.text()


async def test_a_filtered_library_problem_opens_in_practice():
    async with running([PLAIN]) as ui:
        await ui.press("ctrl+l")
        assert "Misères to catch" in ui.text()
        await ui.press("f", "down", "down", "right", "down", "right", "right", "ctrl+s")
        assert "Machine-composed" in ui.text()
        assert "The theme" not in ui.text()
        await ui.press("enter")
        tasks = [entry.problem.task for entry in ui.session.entries]
        assert all("squeeze" in task.themes and task.grade == 2 for task in tasks)
        assert not ui.session.reveals


async def test_own_folders_show_beside_the_library(tmp_path):
    write_file(own_folder() / "club.pbn", [replace(PLAIN, comment="Zanzibar pairs")])
    write_file(tmp_path / "books" / "deep" / "old.pbn", [replace(PLAIN, comment="Zanzibar teams")])
    async with running([PLAIN]) as ui:
        await ui.press("ctrl+l", "ctrl+o")
        await ui.paste(str(tmp_path / "books"))
        await ui.press("enter", "/")
        await ui.type("zanzibar")
        assert "club.pbn 1" in ui.text()
        assert "old.pbn 1" in ui.text()
        await ui.press("enter", "end", "enter")
        assert ui.session.problem.comment == "Zanzibar teams"
        assert ui.app.preferences.folders == (str(tmp_path / "books"),)
        await ui.press("ctrl+l", "delete")
        assert ui.app.preferences.folders == ()
    assert (tmp_path / "books" / "deep" / "old.pbn").exists()
