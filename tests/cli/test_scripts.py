import pytest

from tests.commands import run, run_json
from tui_bridge.dealing import Conditions, deal_boards
from tui_bridge.formats import write_file
from tui_bridge.game import Seat

FIXED = """title "Lesson 1" seed 7 produce 2 dealer east vulnerable ns
predeal north S2, HT98, DK752, CKJT84  east S5, HJ7642, D986, C9763  south SAQ8, HAQ5, DQJT, CAQ52
"""
NORTH, EAST = "n 2.T98.K752.KJT84", "e 5.J7642.986.9763"
SOUTH, WEST = "s AQ8.AQ5.QJT.AQ52", "w KJT97643.K3.A43."
EVERY_ACTION = """action printall, printew, printoneline(hcp(south)), printcompact, print(west),
    printes("hcp ", hcp(west), \\n), csvrpt("=a,b", NS, tricks(west, spades)), printpbn,
    average "third" hcp(north), frequency "f" (hcp(east), 2, 3),
    frequency (spades(west), 8, 8, clubs(west), 1, 1)
"""
EACH_DEAL = (
    """   1.
2                   5                   A Q 8               K J T 9 7 6 4 3.
T 9 8               J 7 6 4 2           A Q 5               K 3.
K 7 5 2             9 8 6               Q J T               A 4 3.
K J T 8 4           9 7 6 3             A Q 5 2             -.

K J T 9 7 6 4 3     5.
K 3                 J 7 6 4 2.
A 4 3               9 8 6.
-                   9 7 6 3.

""".replace(".\n", " \n").replace("   1 ", "   1.", 1)
    + (
        f"{NORTH} {EAST} {SOUTH} {WEST} 21\n{NORTH}\n{EAST}\n{SOUTH}\n{WEST}\nhcp 11\n"
        f'"\'=a,b",{NORTH} {SOUTH},'
    )
)
AT_THE_END = """third: 7
Frequency f:
Low\t       2
    2\t       0
    3\t       0
Frequency :
        Low      1   High    Sum
Low       0      0      0      0
   8      2      0      0      2
High      0      0      0      0
Sum       2      0      0      2

Generated 2 hands
Produced 2 hands
Initial random seed 7
"""


def test_actions_print_as_in_dealer():
    result = run("deal", "--script", "-", stdin=FIXED + EVERY_ACTION)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith(EACH_DEAL)
    assert '[Event "Lesson 1"]' in result.stdout
    assert '[Deal "E:5.J7642.986.9763 AQ8.AQ5.QJT.AQ52 KJT97643.K3.A43. 2.T98' in result.stdout
    assert "West hands:\n\n\n\n   1.                  2.               \nK J T" in result.stdout
    assert "\f" + AT_THE_END in result.stdout


def test_flags_override_the_script_and_simulate_takes_it(tmp_path):
    script = tmp_path / "big.dlr"
    script.write_bytes("# Сильный\r\nproduce 2 vulnerable all hcp(north) == 25".encode("cp1251"))
    boards = run_json("deal", "--script", script, "--boards", 3, "--seed", 1)
    assert [board["vulnerable"] for board in boards] == ["All"] * 3
    north, *_ = run_json("simulate", "--script", script, "--boards", 50)
    assert north["hcp"] == {"25": 50}


def test_the_generate_limit_keeps_what_was_found(tmp_path):
    script = "generate 60 produce 1000 hcp(north) > hcp(south)"
    result = run("deal", "--script", "-", "-o", tmp_path / "a.pbn", stdin=script)
    found = (tmp_path / "a.pbn").read_text().count("[Deal ")
    assert (result.returncode, 5 < found < 55) == (0, True)
    assert f"Deals tried: 60; found: {found}" in result.stderr


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("produce 1\nhcp(nord) > 3", "-:2: column 5: a seat"),
        ("generate 500 tens(north) + tens(east) + tens(south) > 4", "generate limit is reached"),
    ],
)
def test_a_script_that_gives_nothing_says_why(script, told):
    result = run("deal", "--script", "-", stdin=script)
    assert result.returncode == 1
    assert told in result.stderr


def test_pbn_written_in_bulk_is_what_the_writer_writes(tmp_path):
    line, quick, plain = 'name: "Big" ♠ {0}; N: 20+', tmp_path / "quick.pbn", tmp_path / "plain.pbn"
    flags = ["--boards", 70, "--first-board", 95, "--seed", 3, "--hide", "E", "--conditions", line]
    assert run("deal", *flags, "-o", quick).returncode == 0
    hidden = frozenset({Seat.EAST})
    boards = deal_boards(Conditions.from_line(line), 70, first_board=95, seed=3, hidden=hidden)
    write_file(plain, boards)
    assert quick.read_bytes() == plain.read_bytes()
