from pytest import approx

from tests.commands import run, run_json
from tests.movements.samples import MITCHELL, parse_movement, slow_qf
from tui_bridge.formats import load

MEASURES = {"sd", "qf", "qf1_average", "qf1_max", "qd"}


def test_make_writes_what_rate_reads(tmp_path):
    file = tmp_path / "four.txt"
    [made] = run_json("movement", "make", "--pairs", 4, "--rounds", 4, "--universal", "-o", file)
    [rated] = run_json("movement", "rate", file)
    assert {key: made[key] for key in MEASURES} == approx({key: rated[key] for key in MEASURES})
    assert made["shares_boards"] and "must share boards" in made["notices"][0]
    assert file.read_text().splitlines()[1].startswith(" 1- 2 A   3- 4 ")


def test_rate_shows_heat_maps_without_a_pair():
    lines = run("movement", "rate", "-", "--absent", 6, stdin=MITCHELL).stdout.splitlines()
    assert lines[1].startswith(f"Qf {float(slow_qf(parse_movement(MITCHELL), 6)):.2f}")
    assert lines[lines.index("Who meets whom") + 2].split() == ["1", "·", "0", "0", "1█", "1█"]


def test_improve_prints_a_movement_file_and_says_that_it_is_optimal():
    text = run("movement", "improve", "-", "--fix-rounds", "1-2", stdin=MITCHELL).stdout
    before, after = parse_movement(MITCHELL), parse_movement(text)
    assert "Optimal" in text
    assert after.rounds[:2] == before.rounds[:2]
    assert slow_qf(after) >= slow_qf(before)


def test_an_illegal_movement_is_named_and_not_rated(tmp_path):
    file = tmp_path / "slip.txt"
    file.write_bytes(("Клуб\r\n" + MITCHELL.replace("3-5 A", "3-4 A")).encode("cp1251"))
    for command in ("check", "rate"):
        result = run("movement", command, file)
        assert result.returncode == 1 and "Qf" not in result.stdout
        assert f"{file}:3: Round 2, table 3: pair 4 is already seated at table 2" in result.stderr


def test_numbers_with_no_movement_write_nothing(tmp_path):
    result = run("movement", "make", "--pairs", 8, "--rounds", 5, "-o", tmp_path / "none.txt")
    assert result.returncode == 1 and "Nearest: 4 rounds" in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_boards_dealt_are_those_on_the_cards(tmp_path):
    size = ("--boards-per-round", 2)
    assert "C: 5–6" in run("movement", "print", "-", *size, stdin=MITCHELL).stdout
    result = run("movement", "deal", "-", *size, "-o", tmp_path / "boards.pbn", stdin=MITCHELL)
    assert result.returncode == 0, result.stderr
    assert [int(board.board) for board in load(tmp_path / "boards.pbn")] == [1, 2, 3, 4, 5, 6]
