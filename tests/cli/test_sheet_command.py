from dataclasses import replace

import pytest

from tests.commands import run, run_json
from tests.sheets import FRIDAY, FRIDAY_FIGURES
from tui_bridge.settings.preferences import Preferences, save_preferences


def test_a_sheet_saved_on_windows_is_settled_and_printed(tmp_path):
    path, page = tmp_path / "friday.txt", tmp_path / "friday.html"
    text = FRIDAY.replace("Anna", "<Анна>").replace("\n", "\r\n")
    path.write_bytes(text.encode("cp1251"))
    (record,) = run_json("sheet", path, "-o", page)
    assert record.items() >= FRIDAY_FIGURES.items()
    assert (record["players"][0], record["finished"]) == ("<Анна>", False)
    html = page.read_text(encoding="utf-8")
    assert "&lt;Анна&gt;</text>" in html and "<Анна>" not in html and "+156" in html


def test_a_flag_outranks_the_file_and_a_bad_line_is_a_fault():
    result = run("sheet", "-", "--convention", "leningrad", stdin=FRIDAY + "Gleb 6 wp 6")
    assert result.returncode == 1 and "-:12: “Gleb”" in result.stderr
    assert ["Pool", "16", "0", "2"] in [line.split() for line in result.stdout.splitlines()]


def test_score_follows_the_preferences_and_then_the_flags():
    save_preferences(Preferences(), replace(Preferences(), convention="leningrad"))
    assert run_json("score", "8S", 8, "--preferans") == [{"scores": [56, -16, -40]}]
    (record,) = run_json(
        "score", "all-pass", 1, 0, 9, "--in-a-row", 3, "--rule=all-pass-price=1-2-4"
    )
    assert (record["pool"], record["mountain"]) == ([0, 8, 0], [8, 0, 72])
    flags = ["--preferans", "--calls", "pass,whist", "--convention", "rostov"]
    assert run_json("score", "6H", 5, 1, 4, *flags)[0]["whists"][1:] == [[15, 0, 0]] * 2


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("6S 6 --convention rostov", "--preferans"),
        ("6S 6 --preferans --calls whist,whist", "all three"),
        ("6S 6 --preferans --rule ten=maybe", "checked, whisted"),
    ],
)
def test_score_refuses_what_it_would_have_to_guess(arguments, told):
    result = run("score", *arguments.split())
    assert result.returncode == 2 and told in result.stderr


def test_an_expected_score_follows_the_convention():
    def best(*flags):
        hand = "AKQJT987.AK.87."
        (record,) = run_json("discard", hand, "--samples", 10, "--exact", 0, *flags)
        return record["discards"][0]["score"]

    # A sure ten earns only its pool, which is worth double in Leningrad.
    assert (best(), best("--convention", "leningrad")) == pytest.approx((200 / 3, 400 / 3))
