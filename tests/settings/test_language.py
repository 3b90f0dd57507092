import pytest

from tui_bridge.game import BRIDGE, PREFERANS, Card, Contract, Seat, Vulnerability
from tui_bridge.settings.catalogue import own_folder
from tui_bridge.settings.keymap import parse_keys, readings
from tui_bridge.settings.language import Language, _template, language_names
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import MalformedError, Message
from tui_bridge.support.store.atomic import write_atomically


def test_russian_plurals():
    say = Language("russian")
    words = {n: say("common.tricks", count=n).split()[1] for n in (0, 1, 2, 5, 11, 12, 21, 24, 111)}
    assert {n for n, word in words.items() if word == "взятка"} == {1, 21}
    assert {n for n, word in words.items() if word == "взятки"} == {2, 24}


def test_each_game_has_its_players_words():
    say, seven = Language("russian"), Contract.parse("7NT")
    assert say("common.declarer", game=PREFERANS) == "Играющий"
    assert say("common.declarer", game=BRIDGE) == say("common.declarer") == "Разыгрывающий"
    assert Language("italian")("common.declarer", game=PREFERANS) == "Dichiarante"
    down = [say("line.down", contract=seven, count=n) for n in (1, 2, 11)]
    assert down == ["7БК: без одной", "7БК: без двух", "7БК: без 11"]
    assert Language("italian")("line.down", contract=seven, count=2) == "7SA: 2 sotto"


def test_values_of_the_game_come_out_in_the_language():
    say = Language("russian")
    message = Message("game.card_not_held", {"seat": Seat.WEST, "card": Card.parse("HT")}, "a", 3)
    assert say.tell(message) == "a:3: Ход Запада, но у него нет ♥10"
    words = [say.word(value) for value in (Contract.parse("3NT"), Vulnerability.ALL, PREFERANS)]
    assert words == ["3БК", "все в зоне", "Преферанс"]
    assert Language("italian").word(Seat.WEST, "side") == "EO"


@pytest.mark.parametrize(
    ("variables", "name"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "russian"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "it_CH"}, "italian"),
        ({"LANG": "en_GB", "LANGUAGE": "ja:it:en"}, "italian"),
        ({"LANG": "fr_FR.UTF-8"}, "english"),
        ({"LANG": "C"}, "english"),
    ],
)
def test_the_default_follows_the_locale(monkeypatch, variables, name):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert Language(Preferences().language).name == name


@pytest.mark.parametrize("bad", ['"Donne {"', '"Donne {numéro}"', '"{number.real}"', '"{}"', "7"])
def test_a_users_language_falls_back_string_by_string(monkeypatch, bad):
    write_atomically(own_folder("lng") / "french.toml", f'[common]\nyes = "Oui"\nboard = {bad}\n')
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    say = Language(Preferences().language)
    assert "french" in language_names()
    assert say("common.yes") == "Oui"
    assert (say("common.no"), say("common.board", number=2)) == ("No", "Board 2")


def test_a_language_file_that_is_not_toml_is_reported():
    write_atomically(own_folder("lng") / "french.toml", "yes = Oui")
    say = Language("french")
    assert say("common.yes") == "Yes"
    assert "french.toml" in say.tell(say.faults[0])


def test_a_name_is_read_in_any_case_and_an_unknown_one_is_reported():
    assert Language("Russian")("common.yes") == "Да"
    assert [fault.key for fault in Language("klingon").faults] == ["settings.no_language"]


def test_a_key_is_read_through_layout_and_caps_lock():
    assert readings("Ы") == ["Ы", "S", "s"]
    assert readings("ctrl+й") == ["ctrl+й", "ctrl+q"]
    assert readings(",") == [",", "?"]


def test_key_names_are_read_leniently_and_checked():
    assert parse_keys("Ctrl+S, shift+l, question_mark, F5, +") == ("ctrl+s", "L", "?", "f5", "+")
    for bad in ("control+s", "spacebar", "ctrl+", "ctrl+h", "ctrl+b"):
        with pytest.raises(MalformedError):
            parse_keys(bad)


@pytest.mark.parametrize(
    ("code", "form"), [("pl", "few"), ("PL", "few"), ("pt-BR", "other"), ("", "other")]
)
def test_a_users_language_counts_by_its_code(code, form):
    strings = {"n.one": "one", "n.few": "few", "n.other": "other"}
    assert [_template(strings, "n", code, {"count": n}) for n in (1, 22)] == ["one", form]
