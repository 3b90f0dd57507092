import csv
import json

import pytest

from tests.commands import run, run_json
from tests.events import EVENING, MATCH, OTHER_DEAL, board


def test_a_match():
    (match,) = run_json("results", "-", stdin=MATCH)
    assert [(s["name"], s["points"]) for s in match["standings"]] == [("Blues", 17), ("Reds", 11)]
    assert [(b["board"], b["par_score"]) for b in match["boards"]] == [(1, 980), (2, 980)]
    closed = match["boards"][1]["results"][1]
    keys = ("ns", "ew", "contract", "declarer", "lead", "tricks", "score", "points")
    assert [closed[key] for key in keys] == ["Blues", "Reds", "7H", "S", "D8", 13, 1510, 17]
    assert (closed["split"]["lead"], closed["slips"][0]["better"]) == (17, ["SA"])
    assert (match["players"][0]["name"], match["players"][0]["tricks"]) == ("Walt", 1)


def test_each_fault_names_its_board_and_the_rest_is_scored():
    text = EVENING + board(3, "1 2 4H S 12") + board(4, "1 2 4H S 12", "3 4 4H S ten", "5 6 4H S 9")
    text += board(5, "1 2 4H S 12", "1 4 4H S 13", "5 6 4H S 9")
    done = run(
        "results",
        "-",
        "--json",
        "--scores-only",
        stdin=text + board(1, "7 8 4H S 9", deal=OTHER_DEAL),
    )
    assert done.returncode == 1
    for words in ("3 was played at one", "4: the result", "5: 1 is entered twice", "1 has two"):
        assert f"Board {words}" in done.stderr
    first = json.loads(done.stdout)["boards"][0]
    assert [result["points"] for result in first["results"]] == [4, 2, 0]


def test_names_stay_text_in_every_format(tmp_path):
    text = MATCH.replace("Reds", "=<b>Reds")
    for name in ("r.html", "r.csv", "r.pdf"):
        done = run("results", "-", "--scores-only", "-o", tmp_path / name, stdin=text)
        assert done.returncode == 0, done.stderr
    page = (tmp_path / "r.html").read_text("utf-8")
    assert ("=&lt;b&gt;Reds 11, Blues 17" in page, "<b>" in page) == (True, False)
    rows = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0]["ns"], rows[0]["score"], rows[0]["ns_points"]) == ("'=<b>Reds", "980", "11")
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("flags", [("--only", "Nobody"), ("-o", "r.docx"), ("-o", "e.pbn")])
def test_wrong_usage_touches_nothing(tmp_path, flags):
    (tmp_path / "e.pbn").write_text(EVENING)
    done = run("results", "e.pbn", *flags, cwd=tmp_path)
    assert (done.returncode, (tmp_path / "e.pbn").read_text()) == (2, EVENING)
