import doctest
from pathlib import Path

import tui_bridge

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_manuals_examples_run_as_written():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_every_public_name_is_in_the_manual():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in tui_bridge.__all__ if f"`{name}" not in page] == []


def test_what_is_saved_loads_again(tmp_path):
    problem = tui_bridge.Problem(tui_bridge.Deal.shuffled(), board=3, comment="Café")
    assert tui_bridge.save(tmp_path / "one.pbn", [problem]) == []
    [again] = tui_bridge.load(tmp_path / "one.pbn")
    assert (again.deal, again.board, again.comment) == (problem.deal, 3, "Café")
