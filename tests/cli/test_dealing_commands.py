import pytest

from tests.commands import run, run_json
from tui_bridge.formats import load
from tui_bridge.game import Deal, Seat

N, E, S, W = Seat


def test_saved_conditions_and_a_seed_deal_the_same_set_into_a_file(tmp_path):
    flags = ["--north", "15-17", "--north", "balanced", "--north-south", "9+ spades"]
    saved, boards = tmp_path / "fit.toml", tmp_path / "set.pbn"
    printed = run_json("deal", "--boards", 5, "--seed", 7, *flags, "--save", saved, "--threads", 1)
    deals = [Deal.parse(record["deal"]) for record in printed]
    assert [record["dealer"] for record in printed] == list("NESWN")
    assert all(15 <= d[N].hcp <= 17 and (d[N] | d[S]).lengths[0] >= 9 for d in deals)
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode("utf-16"))
    result = run(
        "deal", "--boards", 5, "--seed", 7, "--recipe", saved, "--hide", "e,w", "-o", boards
    )
    assert result.returncode == 0, result.stderr
    assert [(p.deal, p.hidden) for p in load(boards)] == [(deal, {E, W}) for deal in deals]


def test_odds():
    (odds,) = run_json("deal", "--west", "13 clubs", "--odds")
    assert (odds["probability"], odds["exact"]) == (1 / 635_013_559_600, True)


def test_impossible_conditions_exit_1_and_leave_the_file_alone(tmp_path):
    (old := tmp_path / "old.pbn").write_text("kept")
    result = run("deal", "--north", "21+", "--south", "20+", "-o", old)
    assert (result.returncode, result.stdout, old.read_text()) == (1, "", "kept")
    assert "41 points" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deal", "--east", "5 hats"], "hats"),
        (["simulate", "--contract", "misere"], "no contract"),
    ],
)
def test_wrong_usage_exits_2(arguments, words):
    result = run(*arguments)
    assert result.returncode == 2
    assert words in result.stderr


def test_simulate_counts_tricks_for_north_south_and_scores_for_the_first_declarer():
    suits = ["--north", "13 hearts", "--east", "13 spades", "--south", "13 clubs"]
    spades, hearts = run_json(
        "simulate", *suits, "--contract", "7S:E 7HX:N", "--boards", 3, "--vulnerable", "EW"
    )
    assert (spades["tricks"]["mean"], spades["declarer_tricks"]["mean"]) == (0, 13)
    assert (spades["counts"][0], hearts["counts"][13]) == (3, 3)
    assert (spades["score"]["mean"], hearts["score"]["mean"]) == (2210, -1770)
    assert (spades["imps"]["mean"], spades["matchpoints"]["mean"]) == (23, 1)
    assert spades["chance"]["low"] < spades["chance"]["mean"] == spades["chance"]["high"] == 1


def test_a_line_of_conditions_is_read_for_the_game_of_the_flags():
    (board,) = run_json("deal", "--preferans", "--conditions", "N: 4=3=2=1")
    assert Deal.parse(board["deal"])[N].lengths == (4, 3, 2, 1)


def test_several_lines_of_conditions_mix():
    lines = ["--conditions", "N: 8+ spades", "--conditions", "N: 8+ clubs"]
    boards = run("deal", *lines, "--boards", 6, "--seed", 1, "--lines").stdout.splitlines()
    norths = [line.split()[0].removeprefix("N:").split(".") for line in boards]
    assert sorted((len(hand[0]) >= 8, len(hand[3]) >= 8) for hand in norths) == (
        [(False, True)] * 3 + [(True, False)] * 3
    )
