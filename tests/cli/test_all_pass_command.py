import random
from dataclasses import replace

import pytest

from tests.all_passes import all_pass, played_at_random
from tests.commands import run, run_json
from tui_bridge.formats import write_file

DEAL = "N:T987.98.987.8 AK.AKQT.J.QJT - QJ.J7.AKQT.97"


def test_without_a_talon_the_guarantees_are_the_tables_misere_cells():
    (table,) = run_json("table", DEAL)
    full, ending = run_json("all-pass", DEAL, "N:A.7.. 7.A.. - K.8..", "--leader", "E")
    assert full["most"] == {seat: table["tricks"][seat]["misere"]["E"] for seat in "NEW"}
    assert (len(full["line"]), sum(full["tricks"].values())) == (30, 10)
    assert ending["tricks"] == {"N": 1, "E": 1, "W": 0}


def test_with_four_players_the_talon_takes_tricks():
    text = run("all-pass", DEAL, "--talon", "CK,CA", "--players", "4").stdout
    rows = [row.split() for row in text.splitlines()]
    assert ["East", "8", "8"] in rows
    assert ["Talon", "2"] in rows
    assert "one line of several" in text


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ((DEAL, "--talon", "CK"), 2, "two different cards"),
        ((DEAL, "--talon", "CK,SA"), 1, "East holds it"),
        (("N:AQ.2.. .K.9.8 32...A K5.A..",), 1, "Only preferans"),
    ],
)
def test_what_cannot_be_an_all_pass_is_refused(arguments, status, words):
    result = run("all-pass", *arguments)
    assert (result.returncode, words in result.stderr) == (status, True)


def test_a_saved_all_pass_is_solved_and_played_on_from_where_it_stands(tmp_path):
    chance, path = random.Random(6), tmp_path / "deal.pbn"
    problem = all_pass(chance)
    position = played_at_random(problem.opening(), 13, chance)
    write_file(path, [replace(problem, play=position.played, played=13)])
    (solved,), (played,) = run_json("all-pass", path), run_json("play", path, "--layouts", "4")
    assert (solved["to_play"], len(solved["line"])) == (str(position.to_play), 17)
    assert (played["added"], sum(played["taken"].values())) == (17, 10)
    assert "tui-bridge all-pass" in run("solve", path).stderr
