import random

import pytest

from tests.sheets import FRIDAY, random_sheet
from tui_bridge.formats.sheets.line_reader import read_row
from tui_bridge.formats.sheets.line_writer import row_text
from tui_bridge.formats.sheets.sheet_file import read_sheet, sheet_text
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError

FOUR = ScoreSheet(("Anna", "Boris", "Вера", "Anton"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("b7s ww721", "Boris 7S (7), Вера whist (2), Anna whist (1)"),
        ("в 6 п в 5", "Вера 6 (5), Anna pass, Boris whist"),
        ("в 6п пв 5", "Вера 6S (5), Anna pass, Boris whist"),
        ("3 6 п пас пол", "Вера 6S, Anna pass, Boris half"),
        ("ANNA: 8 без козыря, вист, пас, 7-2-1", "Anna 8NT (7), Boris whist (2), Вера pass (1)"),
        ("2 7 h wp 7", "Boris 7H (7), Вера whist, Anna pass"),
        ("Anton 6♦ 6, Вера whist 3, Anna whist", "Anton 6D (6), Anna whist (1), Вера whist (3)"),
        ("ant м 1 сдаёт b", "Anton misere (1), dealer Boris"),
        ("1 10 10", "Anna 10 (10), dealer Anton"),
        ("р 640", "all-pass Anna 6, Boris 4, Вера 0, Anton 0, dealer Anton"),
        ("ap 1 2 3 4, dealer 1", "all-pass Anna 1, Boris 2, Вера 3, Anton 4, dealer Anna"),
        ("boris гора 2,  висты 1 2.5 3", "Boris mountain 2 whists 1 2.5 3"),
    ],
)
def test_a_deal_as_people_type_it(typed, meant):
    assert row_text(read_row(typed, FOUR, 3), FOUR.names) == meant


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("an 6 wp 6", "which_player"),
        ("Gleb 6 wp 6", "no_such_player"),
        ("Anton 6 wp 6", "dealer_declares"),
        ("Anna 5S wp 6", "needs_contract"),
        ("Anna 6S wp -1", "bad_word"),
        ("Anna 6S, Boris whist 4, Вера pass", "whose_tricks"),
        ("Anna 6S 6, Boris whist, Boris pass", "three_players"),
        ("Anna 6S 6, Boris whist, Вера pass, dealer Boris", "three_players"),
        ("Anna 6S 6, Boris whist, Vera pass", "needs_names"),
        ("Anna 6S 6, Boris whist", "needs_names"),
        ("all-pass 5 5", "all_pass_tricks"),
        ("Anna pool 2 4", "bad_figures"),
    ],
)
def test_a_line_that_is_unclear_is_refused(typed, key):
    with pytest.raises(BridgeError, match=key):
        read_row(typed, FOUR, 3)


@pytest.mark.parametrize("language", ["english", "russian", "italian"])
def test_what_is_written_reads_back(language):
    rng, say = random.Random(language), Language(language)
    for _ in range(8):
        sheet = random_sheet(rng)
        assert read_sheet(sheet_text(sheet)) == (sheet, [])
        for row in sheet.rows:
            assert read_row(row_text(row, sheet.names, say), sheet, 0) == row


def test_a_file_typed_in_russian_is_the_same_game():
    text = """Пятница, у Анны

        Игроки: Anna Boris Vera
        Конвенция = Сочинка
        Пуля до: 10
        1. a 8ч вв 8 1 1
        2) b 7 пик, пас, вист, 5  # no luck
        распасы 2 3 5
        v 6БК пас полвиста
        anna мизер 0"""
    (sheet, faults), clean = read_sheet(text), read_sheet(FRIDAY).sheet
    assert (sheet.rows, sheet.rules, sheet.target, faults) == (clean.rows, clean.rules, 10, [])
    assert sheet.note == "Пятница, у Анны"


def test_comments_are_written_back():
    text = FRIDAY.replace("title", "# at Anna's\ntitle").replace("all-pass", "# supper\nall-pass")
    assert sheet_text(read_sheet(text).sheet) == text


def test_a_bad_line_is_named_and_costs_only_itself():
    text = FRIDAY.replace("Vera 5", "Vera 6").replace("convention", "convension")
    sheet, faults = read_sheet(text, "f.txt")
    assert [fault.place for fault in faults] == ["f.txt:5", "f.txt:9"]
    assert len(sheet.rows) == 4


def test_only_a_sheet_without_a_convention_takes_the_users_rules():
    own = HouseRules("rostov", ten="whisted")
    assert read_sheet(FRIDAY, rules=own).sheet.rules == HouseRules()
    assert read_sheet(FRIDAY.replace("convention: sochi", ""), rules=own).sheet.rules == own


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (FRIDAY.replace("sheet 1", "sheet 2"), "other_version"),
        ("Anna 6S wp 6", "no_players"),
        ("players: Ann, ann, Bob", "same_names"),
        (FRIDAY + "ap 3 3 4\n" * 1000, "too_long"),
    ],
    ids=lambda value: value[:14],
)
def test_what_is_no_sheet_is_refused(text, key):
    with pytest.raises(BridgeError, match=key):
        read_sheet(text)
