"""`advise` as a process."""

import json
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import GUESS, GUESS_DEAL
from tests.commands import run, run_json
from tui_bridge.formats import write_file
from tui_bridge.game import Card, Seat

SHAPE = ["--strain", "H", "--leader", "S"]


def test_a_sure_card_is_told_from_a_guess():
    result = run("advise", GUESS_DEAL, *SHAPE, "--target", 4)
    assert result.returncode == 0, result.stderr
    assert "♠2 works only if you guess right later." in result.stdout
    assert "Exact, over 70 layouts" in result.stdout


def test_each_problem_gets_its_record_or_its_fault(tmp_path):
    aimless = replace(GUESS, task=None)
    defending = replace(GUESS, declarer=Seat.SOUTH, play=(Card.parse("H9"),), played=1)
    write_file(tmp_path / "three.pbn", [GUESS, aimless, defending])
    result = run("advise", tmp_path / "three.pbn", "--json")
    planned, defence = map(json.loads, result.stdout.splitlines())
    assert (planned["layouts"], planned["exact"], planned["method"]) == (70, True, "plan")
    assert planned["cards"] == {"SK": 1, "ST": 0.5, "S2": 0.5, "H9": 1}
    assert planned["double_dummy"] == {"SK": 1, "ST": 0.5, "S2": 1, "H9": 1}
    assert (defence["exact"], defence["method"], defence["target"]) == (False, "open_cards", 1)
    assert defence["cards"] == defence["double_dummy"]
    assert result.returncode == 1
    assert "three.pbn:" in result.stderr and "--target" in result.stderr


def test_catchers_get_the_discards_and_the_guess():
    deal = ("N:AKT97..KT87.Q J8.J98.AJ.KJ9 - Q.AT7.Q9.AT87", "--strain", "misere")
    (answer,) = run_json("advise", *deal, "--declarer", "N", "--leader", "E", "--seconds", 600)
    assert (answer["layouts"], answer["method"], answer["reading"]) == (66, "plan", "discard")
    caught = sum(each["weight"] for each in answer["discards"] if each["caught"])
    assert caught == pytest.approx(answer["cards"][answer["best"]])
    assert sorted(answer["guess"].values()) == [["HK", "CQ"], ["HK", "HQ"]]
