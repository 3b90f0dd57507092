import json
import re

import pytest

from tests.commands import run, run_json

SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
EVENING = f"""[Board "1"]
[Dealer "N"]
[Vulnerable "All"]
[Deal "{SOLID}"]

[Board "2"]
[Deal "N:AKQJT98765432... - - -"]
"""
PLAYS = """deal 1 AQ... 43... 52... K6...
contract ?NT
play S2 S6 SA S3
turns 0
comment

deal 2 AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432
contract 7NT
play CA S2 H2 D2 CK
turns 5
comment

deal 3 A.7.. K..8. 7...9
contract misere
play W
turns 0
player N
absent S
comment
"""
NINE_DIAMONDS = """deal 1 KQ7.AJ7.K87.J J98.KQT8..T98 A..AQJT9.AKQ7
contract 8D
play N
turns 0
player S
absent W
comment
"""


def test_table_writes_the_tags_and_keeps_a_board_that_it_cannot_solve(tmp_path):
    path = tmp_path / "evening.pbn"
    path.write_text(EVENING)
    result = run("table", path, "-o", path, "--json")
    assert result.returncode == 1
    assert "evening.pbn:6" in result.stderr
    record = json.loads(result.stdout)
    assert record["tricks"]["S"] == {"S": 13, "H": 0, "D": 13, "C": 0, "NT": 0}
    assert record["par_score"] == 2210
    assert record["par_contracts"] == [{"contract": "7S", "declarers": ["N", "S"], "tricks": 13}]
    written = path.read_text()
    assert '[DoubleDummyTricks "0d0d00d0d000d0d00d0d"]' in written
    assert '[OptimumScore "NS 2210"]' in written
    assert "\nW  C 13\n" in written
    assert '[Board "2"]' in written


def test_table_does_not_overwrite_a_source_that_it_could_not_read_whole(tmp_path):
    path, text = tmp_path / "evening.pbn", EVENING.replace("- - -", "nonsense")
    path.write_text(text)
    assert run("table", path, "-o", path).returncode == 1
    assert path.read_text() == text


def test_table_counts_the_cards_left_and_gives_par_for_the_whole_deal():
    ending, in_play, preferans = run_json("table", "-", stdin=PLAYS)
    assert (ending["tricks"]["N"]["NT"], ending["par_score"]) == (2, None)
    assert (in_play["tricks"]["N"]["S"], in_play["par_score"]) == (12, 1510)
    assert preferans["tricks"]["N"]["misere"] == {"N": 2, "E": 2, "W": 2}


def test_review_finds_the_finesse_that_was_not_taken():
    ending, _, unplayed = run_json("review", "-", stdin=PLAYS)
    assert [card["cost"] for card in ending["cards"]] == [0, 0, 1, 0]
    assert ending["cards"][2] == {"seat": "N", "card": "SA", "tricks": 1, "cost": 1}
    assert ending["better"]["SA"] == ["SQ"]
    assert unplayed == {"cards": [], "better": {}}


def test_review_judges_a_claim_by_declarers_tricks():
    hands = "SAKQJT98765432,HAKQJT98765432,DAKQJT98765432"
    refuted, modest, right = (
        f"md|2{hands}|mb|{bid}ppp|pc|DA|mc|{claim}|\n"
        for bid, claim in (("1N", 7), ("4H", 12), ("4H", 13))
    )
    records = run_json("review", "-", stdin=refuted + modest + right)
    claims = [(record["claim"]["tricks"], record["claim"]["best"]) for record in records]
    assert claims == [(7, 0), (12, 13), (13, 13)]
    text = run("review", "-", stdin=refuted + modest + right).stdout
    assert re.findall(r"refute|concedes", text) == ["refute", "concedes"]


def test_layouts_pins_cards_and_exports_each_layout(tmp_path):
    text, path = PLAYS.partition("deal 2")[0], tmp_path / "layouts.csv"
    flags = ["--fix", "SK", "--csv", path, "--separator", ";"]
    [record] = run_json("layouts", "-", *flags, stdin=text)
    assert (record["layouts"], record["counts"], record["expected"]) == (3, [0, 0, 3], None)
    assert path.read_text().splitlines() == [
        "problem;seats;first_hand;second_hand;tricks",
        "1;EW;64...;K3...;2",
        "1;EW;63...;K4...;2",
        "1;EW;43...;K6...;2",
    ]


def test_layouts_with_no_answer_leaves_an_earlier_export_alone(tmp_path):
    path = tmp_path / "layouts.csv"
    path.write_text("earlier")
    result = run("layouts", SOLID, "--fix", "SA", "--csv", path)
    assert (result.returncode, path.read_text()) == (1, "earlier")
    assert "can be pinned" in result.stderr


def test_layouts_scores_every_level():
    [record] = run_json("layouts", "-", "--players", 4, stdin=NINE_DIAMONDS)
    assert record["counts"][7:] == [98, 7324, 132882, 44452]
    assert list(record["expected"]) == ["6D", "7D", "8D", "9D", "10D"]
    assert record["expected"]["9D"] > record["expected"]["8D"]
    assert record["best"] == "9D"


def test_discard_lists_all_sixty_six():
    flags = ["--bid", "10NT", "--samples", 10, "--exact", 0]
    [record] = run_json("discard", "AKQJT9.AKQJ.7.7", *flags)
    assert len(record["discards"]) == 66
    assert record["discards"][0]["discard"] == ["D7", "C7"]


@pytest.mark.parametrize(
    ("arguments", "record"),
    [
        ("3NT 10 --vulnerable --against 170", {"score": 630, "imps": 10}),
        ("9D 8 --preferans --players 4", {"scores": [-100, 44, 28, 28]}),
    ],
)
def test_score(arguments, record):
    assert run_json("score", *arguments.split()) == [record]


@pytest.mark.parametrize("arguments", ["4S 14", "6S 7 --players 4"])
def test_a_score_that_cannot_be_meant_is_wrong_usage(arguments):
    result = run("score", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
