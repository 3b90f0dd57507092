"""`play`, `review --unseen` and `simulate --auction` as processes."""

import json
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import GUESS
from tests.bid_boards import FINESSED, LATE, SLAM, bid_board
from tests.commands import run, run_json
from tui_bridge.formats import load, write_file
from tui_bridge.game import Card, Contract, Deal, Problem, Seat, Strain
from tui_bridge.game.rules import PREFERANS

MISERE = Problem(
    Deal.parse("N:97.7.. 8.98.. - T.AT..", PREFERANS),
    strain=Strain.MISERE,
    declarer=Seat.NORTH,
    leader=Seat.NORTH,
)
HAND = "KJ842.T92.A5.876"


def test_a_file_is_played_out_alike_on_any_number_of_threads(tmp_path):
    source, output = tmp_path / "in.pbn", tmp_path / "out.pbn"
    passed_out = bid_board(str(SLAM.deal), "AP")
    write_file(source, [replace(FINESSED, played=3, result=12), passed_out, GUESS, MISERE])
    options = "play", source, "--layouts", 12, "--seed", 5
    records = slam, passed, ending, misere = run_json(*options, "--threads", 1, "-o", output)
    assert run_json(*options, "--threads", 3) == records
    assert slam["play"][:36] == list(map(str, FINESSED.play)) and len(slam["play"]) == 52
    assert (slam["result"], slam["reading"]) == (11, "auction")
    assert (passed["contract"], passed["play"], passed["result"]) == ("Pass", [], None)
    assert (len(ending["play"]), ending["result"], ending["reading"]) == (16, 4, "random")
    assert len(misere["play"]) == 9 and misere["result"] == misere["tricks"]
    written = load(output)
    assert [list(map(str, board.play)) for board in written] == [r["play"] for r in records]
    assert written[0].result == 11


def test_one_card_needs_only_the_hands_in_sight_and_a_sound_contract(tmp_path):
    cut = replace(SLAM.auction, calls=SLAM.auction.calls[:3])
    boards = [
        replace(FINESSED, result=11),
        bid_board("N:- - - 74.754.KQ432.752", str(SLAM.auction)),
        replace(SLAM, auction=cut),
        Problem(SLAM.deal).with_auction(cut),
        bid_board(str(SLAM.deal), "7C X XX 7D X P P 7NT X XX AP"),
    ]
    write_file(tmp_path / "in.pbn", boards)
    result = run("play", tmp_path / "in.pbn", "--restart", "--cards", 1, "--layouts", 2, "--json")
    whole, blind, unfinished, wild = map(json.loads, result.stdout.splitlines())
    assert whole["play"] == blind["play"] and whole["result"] is None
    assert unfinished["reading"] == "contract" and "from the contract alone" in result.stderr
    assert Card.parse(*wild["play"]) in SLAM.deal[Seat.SOUTH]
    assert result.returncode == 1 and "there is no contract to play" in result.stderr


def test_the_review_tells_bad_luck(tmp_path):
    write_file(tmp_path / "in.pbn", [replace(GUESS, play=cards("S2 S7 SJ SQ"))])
    text = run("review", tmp_path / "in.pbn", "--unseen").stdout
    assert "♠J cost a trick, but was right on what North knew" in text
    (record,) = run_json("review", tmp_path / "in.pbn", "--unseen")
    assert [card["verdict"] for card in record["cards"]] == ["sound", "sound", "bad_luck", "sound"]
    assert (record["cards"][3]["choice"], record["cards"][3]["blame"]) == ("SQ", 0)


def test_advice_says_what_it_read(tmp_path):
    write_file(tmp_path / "in.pbn", [LATE])
    (record,) = run_json("advise", tmp_path / "in.pbn", "--depth", 1)
    assert record["reading"] == "auction" and record["hands"]["W"]["honours"]["DQ"] > 0.9
    assert "The reading is off" in run("advise", tmp_path / "in.pbn", "--no-reading").stdout


def test_leads_are_compared_after_an_auction():
    options = "--leads", HAND, "--dealer", "N", "--boards", 2, "--seed", 1
    records = run_json("simulate", "--auction", "1NT P 3NT AP", *options)
    terms = {(r["contract"], r["declarer"], r["leader"], r["reading"]) for r in records}
    assert len(records) == 10 and terms == {("3NT", "N", "E", "auction")}


@pytest.mark.parametrize(
    ("calls", "cause"), [("1NT P 1C", "not higher than"), ("1NT P 3NT", "is unfinished")]
)
def test_a_bad_auction_is_wrong_usage(calls, cause):
    result = run("simulate", "--auction", calls, "--leads", HAND)
    assert result.returncode == 2 and cause in result.stderr


def cards(text):
    return tuple(map(Card.parse, text.split()))


def test_preferans_is_played_and_reviewed_in_a_contract_a_misere_and_an_all_pass(tmp_path):
    source, output = tmp_path / "in.pbn", tmp_path / "out.pbn"
    deal = Deal.parse("N:AKQ87.AK8.A9. J9.QJ7.KJ8.AJ - T.T9.QT7.KQT9", PREFERANS)
    declared = [
        Problem(deal, contract=Contract.parse(name), declarer=Seat.NORTH, leader=Seat.NORTH)
        for name in ("8S", "misere")
    ]
    write_file(source, [*declared, Problem(deal).as_all_pass(Seat.EAST)])
    played = run_json("play", source, "--layouts", 2, "--open-whist", "-o", output)
    assert [len(record["play"]) for record in played] == [30] * 3
    assert [problem.is_open_whist for problem in load(output)] == [True, False, False]
    reviewed = run_json("review", output, "--unseen", "--layouts", 2)
    assert [record["reading"] for record in reviewed] == ["bid", "discard", "random"]
    # The same seed meets the same views, so it would play each card again.
    assert all(card["choice"] == card["card"] for record in reviewed for card in record["cards"])
