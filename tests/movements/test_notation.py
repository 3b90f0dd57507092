import re
from dataclasses import replace

import pytest

from tests.movements.samples import MITCHELL, laid_out, parse_movement, scrambled
from tui_bridge.movements.balance import balance_of
from tui_bridge.movements.check import notices
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.notation import (
    format_movement,
    parse_numbers,
    read_movement,
)
from tui_bridge.publish.movement_print import print_movement
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import LimitError, MalformedError

tell = Language().tell
LINES = MITCHELL.splitlines()


RANGES = MITCHELL.replace("A", "7-9").replace("B", "10-12").replace("C", "13-15")


def as_csv(movement, set_size=None):
    return print_movement(Evening(movement, set_size), "csv", Language()).decode()


CSV = as_csv(parse_movement(MITCHELL))


def faults_in(text):
    return [tell(fault) for fault in read_movement(text, "m.txt").faults]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + MITCHELL.replace("\n", "\r\n\r\n"),
        MITCHELL.lower(),
        MITCHELL.replace("-", " v "),
        MITCHELL.replace("-", "VS."),
        "\n".join(f"{n}  {line}" for n, line in enumerate(LINES, 1)).replace("-", " vs "),
        MITCHELL.replace(" ", ""),
        MITCHELL.replace("-", " – ").replace("  ", "\t"),
        MITCHELL.replace("  ", ";").replace(" ", "\xa0"),
        "Club night 25-12-2026, boards 1-27\n  1     2     3\n-------\n" + MITCHELL,
        "6-7 pairs\nTable 1  Table 2  Table 3\n" + MITCHELL,
        "\n".join(f"Round {n}: {line} # note" for n, line in enumerate(LINES, 1)),
        "\n".join(f"{n}  {line}" for n, line in enumerate(LINES, 1)),
    ],
)
def test_a_file_as_people_type_it_reads_as_the_clean_one(text):
    assert parse_movement(text).rounds == parse_movement(MITCHELL).rounds


def test_sets_may_be_numbers_and_a_sit_out_needs_none():
    movement = parse_movement("5-0 1-2 10 3- 4 02\n1-0 2-3 1  5-4 10")
    assert movement.board_sets == ("1", "2", "10")
    assert movement.rounds[0] == ((5, 0, ""), (1, 2, "10"), (3, 4, "2"))


def test_a_set_called_v_is_no_versus():
    assert parse_movement("1 v 2 V 3v4 v").rounds == (((1, 2, "V"), (3, 4, "V")),)
    assert parse_movement("5 v 0 1 v 2 7 3 v 4 8").rounds == (
        ((5, 0, ""), (1, 2, "7"), (3, 4, "8")),
    )


@pytest.mark.parametrize("text", [RANGES, re.sub(r"\b([1-6])-", r"\1 v ", RANGES)])
def test_sets_may_go_by_their_boards_which_the_cards_keep(text):
    movement = parse_movement(text)
    assert movement == parse_movement(MITCHELL).renamed(
        {}, {"A": "7-9", "B": "10-12", "C": "13-15"}
    )
    evening = Evening(movement)
    assert (evening.boards("10-12"), evening.last_board) == (range(10, 13), 15)
    assert parse_movement(format_movement(movement)) == movement
    assert parse_movement(as_csv(movement)) == movement


@pytest.mark.parametrize("idle", ["", "7-9"])
def test_among_boards_a_sit_out_may_have_some_or_none(idle):
    movement = parse_movement(f"5-0 {idle}  1-2 1-3  3-4 4-6")
    assert movement.rounds == (((5, 0, idle), (1, 2, "1-3"), (3, 4, "4-6")),)


@pytest.mark.parametrize("movement", [laid_out(8, 8).without(3), scrambled(29, 28)])
@pytest.mark.parametrize("set_size", [None, 2])
def test_our_own_csv_reads_back_with_the_same_boards(movement, set_size):
    read = Evening(parse_movement(as_csv(movement, set_size)))
    assert read.movement.played.keys() == movement.played.keys()
    for place, meeting in movement.played.items():
        assert read.movement[place].pairs == meeting.pairs
        boards = Evening(movement, set_size).boards(meeting.board_set)
        assert read.boards(read.movement[place].board_set) == boards


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffThursday;;\n;;\n" + CSV.replace(",", ";").upper(),
        CSV.replace(",", "\t").replace("_", " "),
        "\n".join(",".join(f'"{c}"' for c in row.split(",")[::-1]) for row in CSV.splitlines()),
        "\n".join(sorted(CSV.splitlines(), reverse=True)),
    ],
)
def test_the_csv_as_a_spreadsheet_saves_it(text):
    assert parse_movement(text).rounds == parse_movement(MITCHELL).rounds


@pytest.mark.parametrize("title", ["Thursday pairs", "1-2 A", "Room #2", "1 2 3"])
def test_what_is_written_reads_back(title):
    movement = replace(scrambled(29, 28), title=title, remarks=("3-4 B is by the door",))
    assert parse_movement(format_movement(movement)) == movement


def test_a_pair_seated_twice_and_a_replayed_set_are_named():
    assert faults_in("Title\n1-2 A  3-4 B\n1-3 C  1-4 D\n1-4 E  3-2 A") == [
        "m.txt:3: Round 2, table 2: pair 1 is already seated at table 1",
        "m.txt:4: Round 3, table 2: pair 2 replays set A from round 1, table 1",
    ]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (MITCHELL.replace("2-5 B", "2 5 B"), "m.txt:1: Table 2: “2 5 B"),
        (MITCHELL.replace("1-4 A", "l-4 A"), "m.txt:1: Table 1"),
        (MITCHELL.replace("3-5 A", "3-5"), "m.txt:2: Table 3"),
        (MITCHELL + "see you", "m.txt:4: Table 1"),
        (MITCHELL.replace("3-5 A", "3-5 А"), "m.txt: The set “А”"),
        (RANGES.replace("3-5 7-9", "3-5 9-7"), "m.txt:2: Table 3"),
        (RANGES.replace("3-5 7-9", "3-5 8-10"), "m.txt:2: The sets “7-9” and “8-10”"),
        (RANGES.replace("13-15", "13-16"), "m.txt:1: The sets “10-12” and “13-16”"),
        (RANGES + "\n1-2 D", "m.txt:5: The sets “D” and “7-9”"),
        ("1-2 3-4\n1-3 2-4\n1-4 2-3", "m.txt:3: The sets “2-3” and “2-4”"),
        (CSV.replace("1,2,2,5", "1,2,x,5"), "m.txt:3: “x” cannot stand in the column north_south"),
        (CSV.replace("1,2,2,5", "1,1,2,5"), "m.txt:3: Round 1, table 1 already has a row"),
        (CSV.replace("1,2,2,5", "1,4,2,5"), "m.txt:4: No row has round 1, table 2"),
        (CSV.replace("1,2,2,5", "1,2,1,5"), "m.txt:3: Round 1, table 2: pair 1 is already"),
        ("1-1 A", "m.txt:1: Round 1, table 1: pair 1 sits both ways"),
        ("only words", "m.txt: No movement here"),
    ],
)
def test_a_slip_is_never_passed_over(text, start):
    assert faults_in(text)[0].startswith(start)


def test_notices_tell_of_sharing_missing_pairs_and_rematches():
    movement = parse_movement("1-2 A  3-4 A  5-0\n2-1 B  3-5 C")
    assert [tell(notice) for notice in notices(movement)] == [
        "Tables 1, 2 must share boards (round 1)",
        "Round 2 has no seat for pair 4",
        "Pairs that sit out 1 round: 5",
        "Pairs that meet again: 1-2",
    ]


@pytest.mark.parametrize("text", ["1-2 A\n" * 101, "x" * 200_001], ids=["rounds", "size"])
def test_too_much_is_refused(text):
    with pytest.raises(LimitError):
        read_movement(text)


def test_lists_of_numbers():
    assert parse_numbers("1, 4 - 6 9") == {1, 4, 5, 6, 9}
    with pytest.raises(MalformedError):
        parse_numbers("6-4")


@pytest.mark.parametrize("pairs", [7, 8])
def test_the_universal_start_keeps_the_balance(pairs):
    movement = laid_out(8, 8) if pairs == 8 else laid_out(8, 8).without(8)
    renumbered = movement.with_universal_start()
    assert renumbered.rounds[0][:3] == ((1, 2, "A"), (3, 4, "B"), (5, 6, "C"))
    assert renumbered.pairs == movement.pairs
    assert balance_of(renumbered).merit == balance_of(movement).merit
