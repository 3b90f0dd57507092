"""The commands in the notation of Russian books."""

from dataclasses import replace

import pytest

from tests.commands import run, run_json
from tui_bridge.formats import load
from tui_bridge.settings.preferences import Preferences, save_preferences

DIAGRAM = """\
Север: ♠ТКДВ10 ♣ТК ♦Т ♥ТК
Восток: ♠987 ♣ДВ ♦КДВ ♥ДВ
Запад: ♠— ♣10987 ♦109 ♥10987
Север играет 10 пик. Первая рука: Север
"""
DEAL = "N:AKQJT.AK.A.AK 987.QJ.KQJ.QJ - .T987.T9.T987"


@pytest.fixture(autouse=True)
def book_notation():
    save_preferences(Preferences(), replace(Preferences(), language="russian", suit_order="SCDH"))


def test_json_and_dots_keep_to_pbn():
    for source in (DIAGRAM, DEAL):
        assert run_json("show", source)[0]["deal"] == DEAL
    assert str(load(DIAGRAM)[0].contract) == "10S"


def test_a_diagram_may_name_its_suits():
    names = {"♠": "пики ", "♣": "трефы: ", "♦": "Бубны ", "♥": "червы "}
    assert load(DIAGRAM.translate(str.maketrans(names))) == load(DIAGRAM)


def test_a_diagram_is_shown_as_typed_and_reads_back():
    text = run("show", DIAGRAM).stdout
    assert "♠ Т К Д В 10" in text
    assert [sign for sign in text if sign in "♣♦♥"][:3] == list("♣♦♥")
    assert str(load(text)[0].deal) == DEAL


def test_the_table_and_pages_follow_the_order(tmp_path):
    header = next(line for line in run("table", DIAGRAM).stdout.splitlines() if "мизер" in line)
    assert header.split()[-6:] == ["♠", "♣", "♦", "♥", "БК", "мизер"]
    assert run("convert", DIAGRAM, "-o", tmp_path / "a.html").returncode == 0
    suits = (tmp_path / "a.html").read_text("utf-8").split('<div class="suit">')[1:5]
    assert [next(s for s in suit if s in "♠♣♦♥") for suit in suits] == list("♠♣♦♥")
    assert "Т К Д В 10" in suits[0]


def test_layouts_of_a_hand_and_its_discard_are_those_of_the_whole_deal():
    (whole,) = run_json("layouts", DIAGRAM)
    terms = "--discard", "7б,8♦", "--contract", "10п", "--restart"
    for hand in ("ТКДВ10 ТК Т ТК", "♠ТКДВ10 ♣ТК ♦Т87 ♥ТК"):
        assert run_json("layouts", hand, *terms) == [whole]
    assert run("layouts", "ТКДВ10 ТК Т ТК", *terms[:2]).returncode == 2
    short = run("layouts", "ТКДВ ТК Т ТК", *terms)
    assert (short.returncode, "дано карт: 9" in short.stderr) == (1, True)


def test_bare_suits_of_a_preferans_diagram_get_a_warning():
    bare = "Север\nТКДВ10\nТК\nТ\nТК\nЗапад    Восток\n"
    bare += "-        987\n10987    ДВ\n109      КДВ\n10987    ДВ\n"
    assert "нет знаков" in run("show", bare).stderr


def test_preferans_frequencies_have_no_points():
    result = run("simulate", "--preferans", "--boards", "20", "--seed", "1")
    assert result.returncode == 0, result.stderr
    assert "ункт" not in result.stdout
    assert "3-3-2-2" in result.stdout or "3322" in result.stdout


def test_a_discard_is_named_in_the_order_of_the_suits():
    text = run("discard", "♠ТКДВ10 ♣Т7 ♦ТКД ♥Т7", "--samples", "10", "--exact", "0").stdout
    assert "♣7 ♥7" in text and "♥7 ♣7" not in text


def test_a_scored_deal_calls_declarer_as_preferans_does():
    text = run("score", "6БК", "4", "3", "3", "--preferans", "--calls", "вист,вист").stdout
    assert "Играющий" in text and "Разыгрывающий" not in text
