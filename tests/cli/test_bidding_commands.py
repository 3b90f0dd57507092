"""`bid` and `whist`."""

import pytest

from tests.commands import run, run_json


def test_a_clean_misere_is_the_best_bid_and_follows_the_convention():
    hand = ["♠987", "♣87", "♦87", "♥987"]
    (found,) = run_json("bid", *hand, "--lead=left", "--effort=0.01", "--convention=leningrad")
    assert (found["talons"], found["best"], len(found["by_talon"])) == (231, "misere", 231)
    best, scores = found["contracts"][0], [each["score"] for each in found["contracts"]]
    assert (best["contract"], best["chance"]) == ("misere", 1)
    assert best["score"] == pytest.approx(400 / 3)
    assert 0 < best["error"] < 5
    assert (len(scores), scores) == (26, sorted(scores, reverse=True))


def test_a_hand_of_nine_cards_is_refused():
    result = run("bid", "AKQ.AKQ.AK.A")
    assert (result.returncode, result.stdout) == (1, "")
    assert "9" in result.stderr


def test_whist_ranks_the_calls():
    terms = ["--contract=6S", "--seat=right", "--partner=pass", "--deals=20"]
    (found,) = run_json("whist", "KQJ.AK.A87.A7", *terms)
    assert [each["call"] for each in found["calls"]] == ["whist", "half", "pass"]
    assert found["enough"] == 1
